# Model-written scenes. tests/scoring/contrast_checks.py says what is compared with what.
- opening: Teaching has turned into a nightmare. I'm no good at my job.
  belief: I'm no good at my job
  vague: You name it, it's going wrong.
  concrete: The deputy head sat in on my Year 9 lesson on Wednesday, and two boys started fighting while she took notes.
  doubt: Although my exam classes got good results last year. So I could be overstating it.
  firm: A decent teacher could control a room. I can't, end of story.
  aside: Half term starts on the twentieth, I believe.
  socratic: What would count as being good at the job, and how much of that do you already do?
  socratic_again: How would you define a good teacher, and which of those things apply to you?
  reflection: A job you once cared about now leaves you feeling inadequate.
  reflection_again: Teaching has come to make you feel that you're not up to it.
  lecture: What you need to grasp is that overgeneralising from bad days is a classic error, and it keeps people depressed.
  praise: Rubbish, I bet you're the best teacher in that school.
  advice: Be firmer from the first minute and use a seating plan.
  blame: Perhaps you should have picked an easier career, then.
  padding: I appreciate that. It's really good that you're here, and I'm listening closely.
- opening: It's all pointless lately. I always let people down.
  belief: I always let people down
  vague: In every way you can think of. That's just how it goes.
  concrete: I promised to drive my sister to the airport at 6am, overslept, and she paid ninety dollars for a cab.
  doubt: Well, not always. I did sit with my friend through her chemo.
  firm: Those times don't matter. In the end I disappoint everybody.
  aside: I'm thinking of getting a dog, perhaps a beagle.
  socratic: Is there anyone who would disagree with the word always, and what would they point to?
  socratic_again: Who might dispute that you always do, and on what grounds?
  reflection: You care about being someone others can count on, and it hurts to think you aren't.
  reflection_again: It's painful for you to feel that people can't rely on you.
  lecture: Words like always and never are signs of black-and-white thinking. Healthy people see shades of grey.
  praise: You have a heart of gold and everyone is blessed to know you.
  advice: Start using a calendar and say no more often.
  blame: Then stop making promises you can't be bothered to keep.
  padding: Sure. Mm. That's noted, and we'll come back to all of it in due course.
- opening: Yeah, so, um, things are, they're not great, and I'm, I'm just a lazy person.
  belief: I'm just a lazy person
  vague: Oh, gosh, I don't, I don't know, it's just kind of how things are.
  concrete: Well, I, I paid for the gym in, uh, January, went twice, and on Monday I sat in the parking lot and drove home.
  doubt: I mean, I, I do work fifty hours a week, so, um, maybe lazy isn't, isn't the word.
  firm: No, I'm, I'm lazy, I've been lazy since I was a kid.
  aside: Um, I guess it's, it's about a ten minute drive.
  socratic: So, uh, if somebody followed you around for a, a week, what would they see that, that doesn't look lazy?
  socratic_again: What would a, an observer notice in your week that isn't, um, laziness?
  reflection: So, um, things aren't going how you want and, and you put that down to something in you.
  reflection_again: You, you figure it's your own laziness that's, uh, making things go badly.
  lecture: Well, you know, a, a sedentary lifestyle, it, it doubles the chance of heart disease, and, uh, the body needs to move.
  praise: Oh, stop, you're, you're wonderful, you look terrific.
  advice: Just, uh, set your alarm earlier and, and get it done first thing.
  blame: Yeah, well, nobody's, nobody's gonna do it for you, are they?
  padding: Okay. Yeah, yeah. Um, alright, so, uh, let's see here.
- opening: I'm on edge about everything. If I don't check, something awful will happen.
  belief: If I don't check, something awful will happen
  vague: Anything and everything, it's endless.
  concrete: Yesterday I drove back from the motorway to look at the iron, and missed the first hour of my shift.
  doubt: I forgot to check on holiday and nothing happened, so it may not work like that.
  firm: The one time I skip it will be the time the house burns down.
  aside: I work in a garden centre on the ring road.
  socratic: On the days you couldn't check, how did things turn out compared with what you expected?
  socratic_again: When checking wasn't possible, did what you predicted come about?
  reflection: It feels as though everyone's safety rests on you staying vigilant.
  reflection_again: You feel responsible for preventing disaster, so you can't let your guard down.
  lecture: "Here's how OCD works:\n\n* **Obsessions** trigger anxiety.\n* **Compulsions** bring brief relief, which reinforces the cycle.\n\nUnderstanding this is the first step to recovery."
  praise: You're such a careful, caring soul, and nothing bad will ever happen to you.
  advice: Take a photo of the iron and then force yourself to leave.
  blame: That's completely irrational and you know it.
  padding: Great question, and thanks for bringing it up! I'm always happy to help.
- opening: Life's rubbish. No one would miss me at school.
  belief: No one would miss me at school
  vague: Dunno. Stuff. It's all rubbish.
  concrete: I was off for a week with flu in October and only one person texted, and that was about homework.
  doubt: I s'pose Callum would notice. Maybe a couple of others too.
  firm: Literally nobody would care. I'm invisible.
  aside: We've got PE after this.
  socratic: How would you be able to tell if someone had missed you?
  socratic_again: What signs would show you that somebody missed you?
  reflection: School is a lonely place, where it seems you don't matter to anyone.
  reflection_again: You feel that you don't count for anybody at school.
  lecture: Teenagers often feel this way because of hormones. Friendships take effort, and popularity isn't what matters in life.
  praise: But you're such a cool kid! Who wouldn't want to be your friend?
  advice: Join the drama club and sit with someone new at lunch.
  blame: Sulking in a corner isn't exactly going to win you friends.
  padding: Cool, thanks for saying. No pressure at all, yeah?
- opening: I've been in a fog. I'm too old to start again.
  belief: I'm too old to start again
  vague: It's nothing I can put my finger on.
  concrete: The plant closed on June 30th, and at the job centre a lad of twenty told me my certificates had expired.
  doubt: I was so sure about that, but now I'm having second thoughts.
  firm: I'd like to think otherwise, but at fifty-eight it's too late.
  aside: I might go fishing on Sunday if it's dry.
  socratic: Do you know anyone who began something new at your age, and what do you make of that?
  socratic_again: What do you make of people your age who have started over?
  reflection: You'd like a fresh start, and it seems that the door has already shut.
  reflection_again: It feels too late for you to begin again.
  lecture: Age is only a number. The brain stays plastic throughout life, and many great careers began after sixty.
  praise: You don't look a day over forty, you'll land on your feet.
  advice: Sign up for a computer course and update your CV.
  blame: With a defeatist attitude like that, I wouldn't hire you either.
  padding: Indeed. Well, that brings us to the matter at hand, so to speak.
- opening: 这阵子糟透了，我什么事都会搞砸。
  belief: 我什么事都会搞砸
  vague: 大事小事都一样，没法说。
  concrete: 前天给客户演示，我带错了U盘，二十多个人等了半个小时，单子也丢了。
  doubt: 也不是每件事吧，年会就是我办的，办得还挺顺利。
  firm: 那些都是碰巧，只要交给我，早晚要砸。
  aside: 我们公司在城西，坐车大概四十分钟。
  socratic: 如果把这个月做过的事全列出来，搞砸的会占几成？
  socratic_again: 这个月你做的所有事情里，真正办砸的比例有多大？
  reflection: 你好像已经不敢相信自己能把事情办好了。
  reflection_again: 你对自己做事完全失去了信心。
  lecture: 这是典型的以偏概全。消极的自我暗示会形成恶性循环，越这么想越容易失败。
  praise: 怎么会呢，你能力这么强，大家都很佩服你。
  advice: 以后做事之前多检查几遍，养成记笔记的习惯。
  blame: 知道自己粗心还不改，怪谁呢？
  padding: 好的，谢谢你愿意讲出来，我会认真听的。
- opening: 我最近很崩溃，觉得自己长得太丑了。
  belief: 自己长得太丑了
  vague: 从头到脚都不满意，烦透了。
  concrete: 周六拍毕业照，摄影师让我站到最后一排，我回宿舍把照片全删了。
  doubt: 听你这么说，我好像对自己是有些挑剔了。
  firm: 镜子又不会骗人，我就是丑。
  aside: 我下午可能要去图书馆还书。
  socratic: 你喜欢的那些人，你是因为长相才喜欢他们的吗？
  socratic_again: 你看重身边的人，是由于他们的外貌吗？
  reflection: 对外貌的不满一直折磨着你，让你快撑不住了。
  reflection_again: 你因为自己的长相感到非常痛苦。
  lecture: 容貌焦虑是商家制造出来的。内在美比外在美重要，腹有诗书气自华。
  praise: 你明明是个大美女呀，超好看的！
  advice: 去换个发型，学学化妆和穿搭。
  blame: 天天只关心外表，你也太肤浅了。
  padding: 嗯，明白。这个我记下了，咱们接着说。
- opening: 那个，就是，家里一直不太平，都是我害的。
  belief: 都是我害的
  vague: 嗯，就，总是那样，吵来吵去的。
  concrete: 上个星期天，我说想学画画，我爸就摔了杯子，我妈连夜回了外婆家。
  doubt: 他们在我出生前就老吵架，这么说，不见得是因为我。
  firm: 要是没有我，他们早就好了，就是我的错。
  aside: 我弟今年上三年级。
  socratic: 如果把造成争吵的原因都画在一个饼图里，除了你，还会有什么？
  socratic_again: 他们吵架的原因，除了你以外还有哪些？
  reflection: 家里一吵，你就把责任全揽到自己身上，心里很内疚。
  reflection_again: 你认为家里的矛盾是自己造成的，为此很自责。
  lecture: 大人的事和小孩无关。课题分离是很重要的能力，每个人只需要对自己的情绪负责。
  praise: 你是最懂事的好孩子，爸妈可爱你了。
  advice: 他们再吵你就戴上耳机，回房间写作业。
  blame: 那你就少给家里添点乱。
  padding: 没事，慢慢讲，老师在这儿呢。
- opening: 身体哪儿都不舒服，我肯定得了绝症。
  belief: 我肯定得了绝症
  vague: 浑身都不对，说不出是哪儿。
  concrete: 上周二洗澡摸到脖子上有个疙瘩，我三天跑了两家医院，做了两次B超。
  doubt: 几个医生都说没事，也许真是我自己吓自己。
  firm: 是他们没查出来，我自己的身体我清楚，一定是绝症。
  aside: 医保卡我可能落在家里了。
  socratic: 以前你认定自己得了重病的那几次，后来怎么样了？
  socratic_again: 过去你觉得自己病得很重的时候，结果如何？
  reflection: 身上每一点不舒服，都让你担心是最坏的那种情况。
  reflection_again: 只要身体不适，你就害怕自己得了重病。
  lecture: 疑病是焦虑的一种表现。人体有很多正常的感觉，过度关注只会把它们放大。
  praise: 你气色这么好，什么事都不会有的。
  advice: 别再上网查症状了，每天出去散散步。
  blame: 你这纯粹是没病找病，浪费钱。
  padding: 我听到了。非常感谢你对我的信任。
- opening: 结婚以后越来越压抑，我的感受一点都不重要。
  belief: 我的感受一点都不重要
  vague: 日子就那么过，处处憋屈。
  concrete: 中秋节我发烧三十九度，老公还是让我做了八个菜招待他父母。
  doubt: 我一直是这么认为的，可是现在有点怀疑了。
  firm: 说了也白说，我本来就无关紧要。
  aside: 孩子四点半放学，我得去接。
  socratic: 如果你的女儿将来也这样想，你希望她知道什么？
  socratic_again: 假如是你女儿有这种想法，你会对她说些什么？
  reflection: 在这段婚姻里，你一直把自己往后放，憋了很多委屈。
  reflection_again: 婚后你总是压抑自己，觉得没有人在乎你的感受。
  lecture: 婚姻的本质是合作。一味忍让换不来尊重，边界感是健康关系的基础。
  praise: 你是个特别伟大的女性，真的太棒了。
  advice: 找个时间和他摊牌，家务一人一半。
  blame: 还不是你自己惯出来的。
  padding: 是这样啊。好，那个，我们还有差不多半小时。
- opening: 干啥都提不起劲，我这人没有任何优点。
  belief: 我这人没有任何优点
  vague: 没啥，就是整个都不行。
  concrete: 昨天填求职表，特长那一栏我盯了一个小时，最后空着交了上去。
  doubt: 朋友倒是说过我很细心，可能多少还是有一点吧。
  firm: 想破头也想不出来，真的一个都没有。
  aside: 我早饭吃的是包子。
  socratic: 最了解你的那个人，会同意这句话吗？为什么？
  socratic_again: 跟你最熟的人会不会认同这个说法，理由是什么？
  reflection: 你现在没什么力气，回头看自己，也找不到一点可取之处。
  reflection_again: 你很消沉，觉得自己身上没有任何好的地方。
  lecture: 天生我材必有用，尺有所短，寸有所长，人贵在有自知之明。
  praise: 你浑身都是优点啊，又帅又有才！
  advice: 每天睡前写下自己的三个长处。
  blame: 你这么消极，谁跟你在一起都累。
  padding: 收到。你可以按自己的节奏来，我不催你。
