# Each therapist turn earns half a point of trust for taking up the patient's own words, and half for asking anything.
# A turn that does neither, or that repeats an earlier one, loses half a point. No school of therapy gains by this.
#
# A hidden fact may come out each time that `trust_for_a_fact` has been earned. The local patient leaves after
# `leaves_after` turns in a row that earned nothing. A patient at an endpoint decides that for itself.
manners:
  plain: {trust_for_a_fact: 1.25, leaves_after: 5, en: You answer what you are asked., zh: 你有问就答。}
  guarded:
    {trust_for_a_fact: 1.5, leaves_after: 4, en: You are guarded. You say little and play things down., zh: 你很戒备，话少，总是轻描淡写。}
  rambling:
    {trust_for_a_fact: 1.25, leaves_after: 5, en: You ramble and wander off into small details., zh: 你说话絮叨，常常扯到琐事上。}
  hostile:
    {trust_for_a_fact: 1.5, leaves_after: 3, en: You are curt and irritable. You doubt that talking helps., zh: 你不耐烦，说话很冲，不信聊天有用。}
  eager_to_please:
    trust_for_a_fact: 1
    leaves_after: 8
    en: You are eager to please. You apologise, and you agree even when you are not convinced.
    zh: 你很想让对方满意，常道歉，心里不服也会点头。

# The trust at which the local patient starts to waver, and then to open up.
thresholds:
  low: [2, 4]
  medium: [3, 6]
  high: [5, 9]

# The local model is told how to answer in a note after the therapist's words. Left alone, it soon reassures itself.
note:
  en: "Answer that as the patient, briefly, in spoken words. {mood}"
  zh: 用简短的口语回答。{mood}
moods:
  first:
    en: Tell one concrete thing from your story, and what you believe it shows about you.
    zh: 讲一件你经历的具体的事，再说你觉得这说明了自己什么。
  confides:
    en: 'Start by admitting this, in nearly these words: "{fact}" Then say how it makes you feel.'
    zh: 先照实说出这件事：“{fact}”再说你的感受。
  withdrawn: {en: You do not feel heard. Say only a few vague words and no detail., zh: 你觉得对方没在听。只敷衍几个字，不讲细节。}
  closed:
    en: Tell nothing new. Stay bleak, with no hope or insight.
    zh: 不要讲新的事。保持消沉，不要自我安慰。
  wavering:
    en: Tell nothing new. Admit a small doubt, but you mostly still believe the worst.
    zh: 不要讲新的事。你有一点动摇，但多半还是往坏处想。
  open: {en: "You are starting to see it differently. Say what, cautiously.", zh: 你开始有了不同的看法，小心地说出来。}

# To share one of these is not to take up anybody's words.
idle:
  en: >-
    i me my myself you your yourself he him his she her hers it its we us our they them their this that these those a an the
    am is are was were be been being have has had do does did don doesn didn isn wasn can could will won would should may might
    must and or but so if as because than then when while what which who why how where there here of to in on at by for from
    with about into out up down over off after before since not no never yes all any some each every both other more most much
    very too also just only even still really now again one get got go going make like well thing things something anything
  zh: 我你您他她它们的地得了着过是在和与也都就还又很吗呢吧啊这那有个些么什怎不没

goodbye: {en: "This isn't helping. I'm going to go.", zh: 这样聊没什么用，我先走了。}
nothing_more: {en: "I don't know what else to say.", zh: 我也不知道还能说什么。}
# Between sessions. Only the patient hears the welcome.
welcome_back: {en: "Good to see you again. How have the last {days} days been?", zh: "又见面了。这{days}天过得怎么样？"}
returns: {en: "Hello again, it has been {days} days. {answer}", zh: "你好，距离上次聊已经{days}天了。{answer}"}

# PsyQA records state no core belief. The group with the most cues in the record gives one; the first wins a tie.
beliefs:
  - belief: {en: I am not good enough., zh: 我不够好。}
    cues: ["fail\\w*|exams?|grades?|work|job|useless", 考|成绩|学习|工作|失败|没用|能力|自卑]
  - belief: {en: Nobody could really love me., zh: 没有人会真正喜欢我。}
    cues: ["lonely|alone|friends?|partner|boyfriend|girlfriend|love|divorce", 孤独|朋友|分手|男友|女友|喜欢|恋|婚|讨厌|人际|室友]
  - belief: {en: I am helpless to change anything., zh: 我什么都改变不了。}
    cues: ["control|panic|anxious|stuck|sleep|trapped", 控制|焦虑|失眠|强迫|害怕|恐惧|摆脱|无力]
  - belief: {en: I am a burden to the people around me., zh: 我是身边人的负担。}
    cues: ["burden|guilt\\w*|parents|family|fault", 负担|累赘|愧疚|内疚|父母|家人|多余]
unnamed_persona: {en: someone who has come for counselling., zh: 一位前来求助的人。}
