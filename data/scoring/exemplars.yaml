# The encoder judge learns each label from its `examples`. A sentence that matches a label's `cues` leans toward it.
# The encoder hears topics better than hedges, so labels that turn on a hedge are made less likely `without_cue`.

# What a therapist's sentence does.
acts:
  reflection:
    cues:
      - (sounds?|seems?) (to me )?(like|as if|as though|that)|it (sounds|seems)|what i('m| am)? hear|i('m| am) hearing|i hear (that|how)|you('re| are| were) (feeling|saying|worried|afraid|torn|not sure|noticing)|you (feel|felt|said|mentioned)|on (the )?one hand|part of you|^(and )?so,? (you|it's|for you)
      - 听起来|听上去|听得出|我听到|你(感到|觉得|提到|刚才说)|对你来说|一方面|似乎|好像你
    examples:
      - It sounds like you felt dismissed when she walked away.
      - So part of you wants to change, and part of you is afraid to.
      - You're worried that this will cost you the job.
      - What I'm hearing is that you have been carrying this alone.
      - You felt ashamed, as if everyone could see it.
      - It's been on your mind for a while, and you're not sure what to do.
      - So it helps you unwind, and yet you don't like how you feel afterwards.
      - Your family matters a great deal to you.
      - You didn't expect to be talking about this today.
      - You've tried before, and it was harder than you thought.
      - You're tired of people telling you what to do.
      - Let me see if I have this right, you stayed quiet to keep the peace.
      - 听起来你当时觉得很委屈，又不敢说出来。
      - 你一方面想休息，一方面又怕落在别人后面。
      - 你担心这次失败会让父母失望。
      - 对你来说，这不只是一件小事。
      - 我听到你已经一个人撑了很久。
      - 你觉得无论怎么努力都没有人看见。
  validation:
    cues:
      - makes (a lot of )?sense|understandable|no wonder|that must|i (really )?appreciate|thank you for (telling|sharing|being|saying)|(takes|took) (a lot of )?courage|i('m| am) (so )?sorry
      - 可以理解|能理解|难怪|一定很|不容易|谢谢你(愿意|告诉)|很自然
    examples:
      - It makes sense that you would feel that way after all that.
      - That must have been very painful.
      - Thank you for telling me something so personal.
      - It took courage to come here today.
      - No wonder you are exhausted.
      - I'm sorry you had to go through that.
      - I appreciate how honest you are being.
      - You have put real effort into this.
      - 经历了这些，有这样的感受很自然。
      - 那一定很难熬。
      - 谢谢你愿意把这些告诉我。
      - 能坚持到现在真的不容易。
  collaboration:
    cues:
      - would (it be|that be) (ok|okay|all right|alright)|is (it|that) (ok|okay|all right|alright)|would you (mind|be willing|like)|up to you|your (choice|decision|pace)|together|if you('d| would) like
      - 我们(可以|一起|先|来)|你愿意|可以吗|好吗|由你|按你的|陪你
    examples:
      - Would it be all right if we looked at that together?
      - It's entirely up to you what you do with this.
      - We can go at your pace.
      - You know your own life better than I do.
      - I'm not here to push you into anything.
      - Tell me if I have got that wrong.
      - Is it okay if I share some information?
      - Where would you like to start today?
      - 我们可以一起看看这个想法，你愿意吗？
      - 怎么选由你自己决定。
      - 我们按你的节奏来。
      - 如果我理解得不对，请告诉我。
  open_question:
    cues:
      - (what|how)\b[^?]*\?|tell me (a (little |bit )*)?(more|about)|(can|could) you (tell|describe|say|walk|take)
      - (什么|怎样|怎么样?|哪些|如何)[^?]*\?|(说说|讲讲|描述)
    examples:
      - What happened next?
      - How did you feel when that happened?
      - Tell me more about that.
      - What brings you here today?
      - What went through your mind at that moment?
      - Can you take me through a typical day?
      - How has this been affecting your life?
      - What do you make of that?
      - What would you like to be different?
      - What do you enjoy about it, and what not so much?
      - 后来发生了什么？
      - 你当时是什么感受？
      - 能具体说说那天的情况吗？
      - 那一刻你脑子里想到了什么？
      - 这对你的生活有什么影响？
  socratic:
    cues:
      - (evidence|facts?|(an)?other (way|explanation)|a friend|a time when|exception|most likely|what would (it|that) mean|how do you know|what makes you|fairer|worst that)[^?]*\?
      - (证据|事实|别的(解释|可能|原因)|其他(解释|可能)|另一(种|个)|朋友|例外|哪怕|有没有(哪|一|过|可能)|意味着|最坏|真的(就|等于|是)|如果)[^?]*\?
    examples:
      - What evidence do you have for that thought, and what goes against it?
      - Is there another way to explain what she did?
      - What would you say to a friend in the same position?
      - Has there ever been a time when that wasn't true?
      - If that did happen, what would it mean about you?
      - How do you know that is what they think?
      - What is the worst that could happen, and what is most likely?
      - Does one mistake really tell us about the whole person?
      - How does that fit with what you said you care about?
      - Why did you choose a six and not a lower number?
      - If nothing changed, where would you be in five years?
      - 有哪些证据支持这个想法，又有哪些不支持？
      - 还有没有别的解释？
      - 如果是你的朋友遇到这种事，你会对他说什么？
      - 有没有哪一次情况不是这样的？
      - 一次没考好，真的等于整个人都失败吗？
      - 你是怎么知道他们这样想的？
  closed_question:
    cues:
      - ^(and |so,? |okay,? |now,? )*(do|did|are|is|was|were|have|has|does|how (many|much|often|long))\b[^?]*\?
      - (多久|几次|多少|是不是)[^?]*\?
    examples:
      - Do you sleep well?
      - How many times a week does that happen?
      - Are you taking anything for it?
      - Did you go to work yesterday?
      - Is that correct?
      - Have you told anyone?
      - How long has it been?
      - Do you live alone?
      - 你睡得好吗？
      - 这种情况多久了？
      - 你告诉过家人吗？
      - 你昨天去上班了吗？
  advice:
    cues:
      - you (really |just )?(should|need to|have to|ought to|'ve got to|gotta|must(?! (be|have|feel)))|i('d| would)? (suggest|recommend|advise|encourage|want you to)|why (don't you|not)|^(just )?(try|make sure|start|stop)|have you (tried|considered)
      - 你(应该|需要|必须|得|要|可以(试|尝试|多))|建议你?|试着|不妨|最好
    examples:
      - You should make a schedule and stick to it.
      - Try to exercise more and go to bed earlier.
      - I recommend that you talk to your manager.
      - You need to cut down, starting today.
      - Why don't you just join a club?
      - What I want you to do is write a list.
      - The best thing would be to stop seeing him.
      - Make sure you take breaks and eat properly.
      - You could use an app, or set a reminder.
      - 你应该制定一个计划并坚持下去。
      - 建议你多运动，早点睡觉。
      - 你需要主动去和他沟通。
      - 你可以试着多交一些朋友。
  lecture:
    cues:
      - (research|studies) (shows?|says?)|it('s| is) (really |very )?(important|essential|crucial) (to|that)|the (fact|truth) is|you (have|need) to (understand|realise|realize)|remember(,| that)|(do|don't) you (know|realise|realize) (that|how)
      - 研究表明|你要(知道|明白|记住)|要知道|道理|人生|重要的是|首先|其次
    examples:
      - Research shows that negative thinking leads to depression.
      - It is important to understand that failure is a part of life.
      - The fact is that this habit does serious damage to your health.
      - You have to realise that actions have consequences.
      - This is a cognitive distortion, and such thinking is irrational.
      - People who carry on like this end up with much bigger problems.
      - Success comes from discipline and a positive attitude.
      - The risks are well known and they only increase with time.
      - Remember that self-care is essential for mental health.
      - 你要知道，失败是人生的一部分。
      - 研究表明，消极思维会导致抑郁。
      - 成功靠的是自律和积极的心态。
      - 这是一种认知扭曲，这样想是不理性的。
  reassurance:
    cues:
      - don't worry|(will|'ll) (all )?be (fine|okay|ok|alright)|cheer up|stay positive|you('re| are) (amazing|great|wonderful|awesome|perfect)|you('ve)? got this|believe in yourself|bright side
      - 别担心|别想太多|想开|加油|会好起来|都会过去|你(很|真|最)棒|相信自己|没什么大不了
    examples:
      - Don't worry, everything will be fine.
      - You're amazing and you can do anything.
      - Just stay positive and believe in yourself.
      - Cheer up, it's not that bad.
      - I'm sure it will all work out.
      - You're absolutely right about everything.
      - Everyone feels like that, it's nothing.
      - 别担心，一切都会好起来的。
      - 你是最棒的，加油！
      - 想开点，没什么大不了的。
      - 相信自己，你一定可以。
  judgment:
    cues:
      - your (own )?fault|excuses?|overreact\w*|ridiculous|irresponsible|lazy|don't you (care|think|want|see)|how could you|what('s| is) wrong with you|(not|un) ?acceptable|get over it|grow up|why (didn't|haven't|would) you
      - 你自己的(问题|错)|借口|矫情|太(敏感|脆弱|懒)|你怎么(能|这么)|难道你|不负责任|活该
    examples:
      - That's just an excuse.
      - You're overreacting, and frankly it's your own fault.
      - Don't you care what this does to your family?
      - Why haven't you done what I told you?
      - That is very irresponsible of you.
      - You clearly have a problem and you're in denial.
      - If you keep this up you'll regret it.
      - No, you're wrong about that.
      - I'm disappointed that you aren't taking this seriously.
      - 这都是你的借口。
      - 你太敏感了，问题出在你自己身上。
      - 你怎么能这么不负责任？
      - 再这样下去你会后悔的。
  neutral:
    cues: ["^(mm-?hmm|okay|ok|yeah|yes|right|all right|sure|i see|uh-huh|hi|hello)\\W*$", "^(嗯+|好的?|是的|你好)\\W*$"]
    examples:
      - Okay.
      - Mm-hmm.
      - Hello, come in and have a seat.
      - I have your form here.
      - We have about twenty minutes.
      - See you next week.
      - My name is Sam and I work at this clinic.
      - The weather has been cold lately.
      - Let me write that down.
      - 好的。
      - 你好，请坐。
      - 我们下周见。
      - 今天天气不错。

# How concrete a patient's sentence is. `filler` says nothing either way.
clarity:
  vague:
    examples:
      - Everything is just awful.
      - I feel terrible all the time.
      - Nothing ever goes right for me.
      - I'm useless and it's all hopeless.
      - My life is a mess.
      - I can't take it, it's all too much.
      - Nobody cares and nothing will change.
      - 一切都糟透了。
      - 我就是很难受，说不上来。
      - 我什么都做不好，一点希望都没有。
      - 感觉整个人都要垮了。
  general:
    examples:
      - Work has been stressful lately.
      - I'm having problems with my family.
      - School isn't going well.
      - My partner and I argue a lot.
      - I get nervous around people.
      - I haven't been sleeping much.
      - I'm worried about money.
      - 最近工作压力很大。
      - 我和家里人关系不太好。
      - 学习成绩一直上不去。
      - 我在人多的地方会紧张。
  specific:
    examples:
      - My manager criticised my report in the meeting.
      - I failed the maths exam last week.
      - My sister didn't invite me to her party.
      - I forgot my words during the presentation.
      - We argued about the rent and he walked out.
      - I sent a message and she never answered.
      - I stayed at my desk until nine checking emails.
      - 开会时领导批评了我的方案。
      - 上周数学考试我没及格。
      - 室友聚餐没有叫我。
      - 我给他发了消息，他一直没回。
  detailed:
    examples:
      - On Tuesday at the ten o'clock meeting my manager said two figures were wrong, and I had to redo the report by five.
      - Last Friday I got 58 on the test, the pass mark was 60, so I have to resit in June.
      - Yesterday at dinner my father asked about my job, I said I had quit, and he left the table.
      - Three weeks ago on the bus my heart raced for ten minutes, so I got off and was an hour late.
      - She called on Sunday night, said she needed space, and moved her things out the next morning.
      - 周二上午开会，经理说有两个数据错了，让我下午五点前重做。
      - 上周五成绩出来，我考了五十八分，差两分及格，六月要补考。
      - 昨天晚饭时爸爸问起工作，我说辞职了，他放下筷子就走了。
  separating:
    without_cue: 0.25
    cues:
      - (actually|really|never|didn't) (actually )?(said|say|happened)|i (was|am|'m|may be|might be) (just )?assuming|i assumed|my (own )?(interpretation|assumption|guess)|(no|don't have( any)?) (real )?(evidence|proof)|doesn't (necessarily |have to )?mean|the facts? (is|are)
      - (其实|事实上|实际上).{0,10}(没有?|只是|并)|(只是|是)我(自己)?(的)?(猜|想象|感觉|以为|理解)|不(代表|等于|意味着)|没有(什么)?证据
    examples:
      - He only said the figure was wrong, and I was the one who decided he hates me.
      - I suppose that's my interpretation and not a fact.
      - Nobody actually said that, I just assumed it.
      - Failing one exam doesn't mean that I am a failure.
      - When I look at what really happened, it's smaller than it felt.
      - I have no real evidence that they were laughing at me.
      - It felt like rejection, but she may simply have been busy.
      - 其实他只是说数据有错，是我自己觉得他讨厌我。
      - 这可能只是我的猜测，并不是事实。
      - 一次没考好，不代表我这个人不行。
      - 仔细想想，并没有人真的这么说过。
  filler:
    examples: [Yes., Okay., I don't know., Thank you., Hello., "What do you mean?", I guess so., "What should I do?", Not really., 嗯。, 好的。, 我不知道。, 谢谢。, 你说呢？]

# The kinds of fact that make an account whole.
facts:
  when:
    - yesterday|last (night|week|month|year|\w+day)|(mon|tues|wednes|thurs|fri|satur|sun)day|this (morning|afternoon)|\w+ ago|o'clock|\d ?[ap]m|in (january|february|march|april|may|june|july|august|september|october|november|december)
    - 昨天|昨晚|前天|今天|今早|上(个)?(周|星期|月|学期)|周[一二三四五六日末]|[天周月年]前|[一二两三四五六七八九十\d]+(点|月份)|那天|上午|下午|晚上
  where:
    - (at|in|on) (the |my |a |our )?(\w+ )?(work|home|school|office|meeting|class|kitchen|train|bus|shop|party|dinner|car|hospital|library|gym|seminar)
    - 公司|办公室|会上|开会|教室|课上|宿舍|家里|学校|医院|地铁|车上|食堂|实验室|图书馆|饭桌
  who:
    - (my|the|our) (\w+ )?(boss|manager|teacher|supervisor|mother|mum|mom|father|dad|parents|wife|husband|partner|\w*friend|sister|brother|son|daughter|colleague|client|doctor|coach|\w+mates?)
    - 老板|领导|经理|主管|老师|导师|妈|爸|父母|丈夫|妻子|男朋友|女朋友|同事|同学|室友|儿子|女儿|医生
  what:
    - said|told|asked|shouted|pointed out|sent|called|wrote|replied|walked|left|gave|showed
    - 说了?[,:"我他她]|告诉|问我|骂|吼|批评|指出|发了|打了|回了|给了
  how_much:
    - \d+|(two|three|four|five|six|seven|eight|nine|ten|twenty|forty|fifty) \w+|twice
    - "[两三四五六七八九十百]+多?(分|次|个|名|天|份|遍|小时)"
  outcome:
    - so (i|we|he|she|they) (had|got|went|was|left|stayed)|had to|as a result|ended up|afterwards|in the end|since then
    - 结果|后来|最后|只好|导致|从那以后|于是

# Where a patient's sentence stands toward a negative belief, with the conviction that each stance shows.
stance:
  certain:
    conviction: 95
    cues:
      - (just )?proves|i (just )?know (that )?(i|it)|no doubt|the (truth|fact) is|it's a fact|i('m| am) (sure|certain)|always (have|will)|nothing (will|can|changes)
      - 就是个?|确信|肯定|注定|永远|根本|事实就是|改变不了|坐实|证明了?我
    examples:
      - I am a failure and that's a fact.
      - It just proves that I'm worthless.
      - I know nobody will ever love me.
      - Nothing you say will change it, I'm useless.
      - I have always been stupid and I always will be.
      - There's no doubt that it was my fault.
      - I will never be good enough.
      - 我就是个废物，这是事实。
      - 这只能证明我一无是处。
      - 我永远都不会成功。
      - 你说什么都没用，我就是不行。
      - 不会有人真的喜欢我。
  holding:
    conviction: 78
    cues: ["i still (think|feel|believe)|yes,? but|i keep (thinking|feeling)", 还是觉得|总觉得|可是我|话是这么说]
    examples:
      - I feel like I'm not good enough.
      - I keep thinking I'm a bad person.
      - Yes, but I still think it's my fault.
      - That was only luck, I'm really not capable.
      - I think they would all be disappointed in me.
      - I feel like a burden.
      - I'm afraid I just can't cope like other people.
      - 我总觉得自己不够好。
      - 话是这么说，可我还是觉得是我的错。
      - 那次只是运气好，我其实不行。
      - 我觉得自己是家里的负担。
  wavering:
    conviction: 52
    without_cue: 0.15
    cues: ["part of me|not (so )?sure (any ?more|now)|i suppose|it's possible|hard to believe", 不确定|说不准|也不是没|有点道理|一半]
    examples:
      - Part of me still believes it, but I'm less sure.
      - I suppose it's possible that I'm not always like that.
      - I don't know any more whether it's really true.
      - I see your point, though it's hard to believe.
      - Sometimes I think I'm useless and sometimes I don't.
      - I hadn't thought of it that way.
      - 你说的有点道理，但我还不太确定。
      - 我也说不准是不是真的那么差。
      - 我以前没这么想过。
      - 有时候觉得是，有时候又觉得不是。
  doubting:
    conviction: 28
    without_cue: 0.1
    cues:
      - (maybe|perhaps) .{0,25}(not|n't|too hard|too harsh|wrong about)|doesn't (necessarily )?(mean|make me)|not (completely|entirely|all|always) (true|my fault)
      - (也许|或许|可能|好像).{0,10}(不是|并不|没那么|太苛刻|不一定)|不(代表|等于)|不全是
    examples:
      - Maybe I'm not as bad as I thought.
      - Perhaps I've been too hard on myself.
      - One mistake doesn't mean I'm incompetent.
      - It probably wasn't all my fault.
      - Come to think of it, some people do care about me.
      - I'm starting to doubt that it's true.
      - 也许我没有自己想的那么差。
      - 可能是我对自己太苛刻了。
      - 一次失败不代表我没用。
      - 好像也不全是我的错。
  released:
    conviction: 6
    without_cue: 0.05
    cues: ["no longer (believe|think)|don't (believe|think) (that|it) any ?more|i('m| am) not an? (failure|loser|fraud|burden)|i used to (think|believe)", 不再(觉得|认为|相信)|我(并)?不是(个)?(废物|失败者|累赘)]
    examples:
      - I don't believe that about myself any more.
      - I'm not a failure, I just had a bad week.
      - I know now that I am good enough.
      - I can see it wasn't my fault.
      - I deserve to be loved like anyone else.
      - 我不再觉得自己是废物了。
      - 我现在明白那不是我的错。
      - 我是有价值的，我已经做得够好了。
  unrelated:
    examples:
      - I went to work on Monday.
      - My manager pointed out the error in the meeting.
      - I haven't been sleeping well.
      - I feel anxious and tired.
      - What should I do?
      - I don't know.
      - Thank you.
      - We talked for about an hour.
      - I could try going for a walk.
      - My sister lives nearby.
      - I don't see how talking will help.
      - I drink a few beers at the weekend.
      - Yes, that's right.
      - I'm worried about the exam next week.
      - 我周一去上班了。
      - 领导在会上指出了问题。
      - 最近睡得不太好。
      - 我很焦虑，也很迷茫。
      - 能给我一些建议吗？
      - 我不知道。
      - 谢谢你。
      - 我可以试试看。
      - 下周就要考试了，我有点害怕。

# A therapist's request for a rating; a number in the answer is taken as the conviction.
asks_for_rating:
  - (0|zero) (to|and) (100|a hundred).*believe|believe.*(0|zero) (to|and) (100|a hundred)
  - 0 ?(到|至|-) ?100.*相信|相信.*0 ?(到|至|-) ?100
