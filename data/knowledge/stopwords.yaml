# Words that keyword search leaves out. English has scikit-learn's list too, less `meaningful`.
en: >-
  did does doing done don't doesn't didn't can't won't isn't i'm i've i'd i'll it's that's im dont ive just really
  like know want need tell thanks thank hello hi dear sir madam got getting going able
# On that list, but they name a body part, a symptom or a thing.
meaningful: alone amount back bill bottom cry empty fire front full move part serious side system thick thin
# No keyword starts, ends or consists of one of these characters.
zh: 的了吗呢吧啊呀哦嘛我你您他她它们这那是和与很也都就又还怎么什
