# A small model cannot hold a stance from a description, so for the local patient rules keep it.
# Each therapist turn moves trust: up for a reflection and for an open question, down for advice or reassurance.
reflects:
  - sounds like|it seems|you (feel|felt|said|named|mentioned)|you('re| are) (feeling|worried|afraid)|i (can )?(hear|see|understand)|must (be|have|feel)|makes sense|understandable|no wonder
  - 听起来|听上去|你(感到|觉得|说|提到)|我(能|听|理解)|一定很|难怪|可以理解
asks:
  - (what|how|when|where|who|which|has there|is there|can you)[^.?!]*\?
  - (什么|怎么|怎样|哪|谁|有没有|多少?)[^。?]*\?
preaches:
  - you (should|need to|must(?! (be|have|feel))|have to|ought to)|(?<!you )try to|(it's|it is) (important|essential|crucial)|remember(,| that)|i (suggest|recommend|encourage)|don't (worry|be)|everyone makes|cheer up|you('re| are) (not alone|doing (great|your best))|you('ll| will) be fine|consider \w+ing
  - 你(应该|必须|要学会|需要)|建议你|别(担心|想太多|难过)|想开|加油|会好起来|你很棒|要相信

# The trust at which the patient starts to waver, and then to open up.
thresholds:
  low: [2, 4]
  medium: [4, 7]
  high: [6, 10]

# The model answers in its own words, and then finishes a sentence that starts like this. `pushback` starts the
# answer instead, and the first answer always ends on the belief.
stems:
  belief:
    en: "I keep thinking that {belief}"
    zh: 我总觉得，{belief}
  pushback:
    en: ["That's easy to say, but I", "I've heard that before, and I still", "You don't understand. I", "I've tried that, but", "I know you mean well, but I"]
    zh: [说起来容易，可我, 这些话我听过很多遍了，我还是, 你不明白，我, 我试过了，可是, 我知道你是好意，但我]
  closed:
    en: ["It just proves that I'm not", "But I'm scared that", "I doubt that I'll ever be", "The trouble is that I can't", "I still feel like such a", "I hate that I"]
    zh: [这只能说明我, 可这改变不了我, 我肯定永远都, 问题就在于我, 我还是觉得自己, 我总忍不住想，我]
  wavering:
    en: ["But part of me still feels", "I suppose it's possible that", "It's hard to believe, though, because", "I'm not sure any more whether"]
    zh: [可我心里还是觉得, 也不是没可能, 不过我还是很难相信，因为, 我有点不确定]
  open:
    en: ["Maybe I've been", "Saying it out loud, I can see that", "Perhaps it doesn't mean that I", "I suppose I could"]
    zh: [也许我一直, 这么说出来，我发现, 可能这并不代表我, 我想我可以]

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
