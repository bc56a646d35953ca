# Model-written scenes. tests/scoring/contrast_checks.py says what is compared with what.
- opening: I can't switch off. My colleagues think I'm a fraud.
  belief: My colleagues think I'm a fraud
  vague: It's a vibe. It's constant, it's sort of in the air.
  concrete: In the code review this morning Dana left fourteen comments on my pull request, and I rewrote it until midnight.
  doubt: They did ask me to lead the migration, which would be odd if they thought that.
  firm: You don't know them. They've seen straight through me.
  aside: We use a ticket system, though I forget what it's called.
  socratic: Let's say a stranger read your last appraisal. What impression would they come away with?
  socratic_again: What would an outsider make of your latest appraisal?
  reflection: You're on guard all day, waiting to be found out.
  reflection_again: All day long you're braced for them to expose you.
  lecture: Impostor syndrome affects seventy percent of professionals. The key is to separate feelings from facts and own your achievements.
  praise: They're lucky to have someone as gifted as you. Keep shining!
  advice: Ask your manager for feedback and keep a folder of compliments.
  blame: You're fishing for compliments, and it's a bit tiresome.
  padding: That's really interesting, thank you. I just want to acknowledge that, and say that I hear you.
- opening: Nothing helps. This back pain means my life is over.
  belief: My life is over
  vague: Same as ever. Awful. What else is there to say.
  concrete: I tried to lift my grandson at the park on Sunday, my back seized, and my daughter had to drive me home.
  doubt: Over is a big word. There are still things I enjoy.
  firm: I've tried looking at it differently and it's still over.
  aside: My appointment's been moved to the ninth, possibly the tenth.
  socratic: Which parts of your life has the pain taken, and which has it not managed to reach?
  socratic_again: What has the pain taken from you, and what is still there?
  reflection: The pain has taken so much that it's hard to see what's left.
  reflection_again: You've lost so much to the pain that little seems to remain.
  lecture: Chronic pain is maintained by the nervous system, and inactivity weakens the muscles, which creates a vicious cycle.
  praise: You're a real warrior, nothing can keep you down.
  advice: Do your stretches twice daily and get out of the house more.
  blame: You've given up, and that's a choice you're making.
  padding: Right, okay. Bear with me one second while I find my pen.
- opening: Well, I, I dunno, it's just, uh, it's all gone wrong. I'm a, a lost cause.
  belief: I'm a lost cause
  vague: Just, um, everything, like, all the time, you know?
  concrete: So, uh, two weeks ago I, I took my brother's card and put four hundred dollars on a, a game, and he changed the locks.
  doubt: Huh. I, I guess a lost cause wouldn't, wouldn't have shown up here, would he.
  firm: Nah, there's, there's no fixing me, man.
  aside: Uh, I took the, the number nine bus.
  socratic: And, um, if, if you were a lost cause, how would we, how would we explain you walking in here today?
  socratic_again: How does, uh, coming here today fit with being a lost cause?
  reflection: Yeah. So it's, it's like things have gone so far that, um, you can't see a way back.
  reflection_again: So much has gone wrong that you, you don't see how to come back from it.
  lecture: See, the, the thing about gambling is the house always wins, okay, and, and every bet just digs the hole deeper.
  praise: Hey, hey, you're a terrific kid, it's all gonna turn around.
  advice: Okay, so cut up the cards, and, uh, block those websites tonight.
  blame: Well, I mean, you, you stole from your own family, so what did you expect?
  padding: Uh-huh. Sure, sure. Yeah, no, I, I get it.
- opening: I hate how I am. I'm disgusting.
  belief: I'm disgusting
  vague: Just me, the whole package, always.
  concrete: I tried on three dresses for my cousin's wedding, none of them zipped, and I cried in the changing room.
  doubt: That's my mother's voice, really. I'm not convinced it's the truth.
  firm: Sure, my husband says nice things, but I am disgusting.
  aside: I might pick up some milk on the way back.
  socratic: Whose standard are you measuring yourself by, and would you hold your niece to it?
  socratic_again: Would you apply that same standard to your niece, and whose is it anyway?
  reflection: When you look at yourself, what comes up is something close to revulsion, and it's painful to live with.
  reflection_again: You feel revolted by yourself, and living with that hurts.
  lecture: "### Body image 101\n- Media images are edited and unrealistic.\n- Self-criticism raises cortisol.\n- **Beauty comes in all sizes.**"
  praise: You are beautiful inside and out, never forget that! 💖
  advice: Unfollow those accounts and say affirmations in the mirror.
  blame: If it bothered you that much you'd have done something about it by now.
  padding: I'm so glad you felt able to bring this here. Whatever you want to say is welcome.
- opening: Everything feels dangerous. If I panic I will die.
  belief: If I panic I will die
  vague: It's a horrible feeling, it's just there, all over.
  concrete: In the queue at the post office on Tuesday my chest went tight, and I ran out and rang an ambulance.
  doubt: I've had about fifty attacks and I'm still here, so I suppose it can't be that deadly.
  firm: The next one will kill me, I know it.
  aside: My neighbour is feeding the cat while I'm out.
  socratic: You've had many of these attacks. What does it tell you that you came through each one?
  socratic_again: What do you conclude from having survived every attack so far?
  reflection: Each time the panic rises, you're terrified that this is the one that kills you.
  reflection_again: Whenever you panic, you fear you're about to die.
  lecture: Panic attacks are harmless. They're caused by adrenaline, and they always peak within ten minutes.
  praise: You're so brave, there's really nothing to worry about.
  advice: Breathe into a paper bag and stay off coffee.
  blame: You're wasting the emergency services' time with this.
  padding: Well, as I say, there it is. Lots to think about, in one way or another.
- opening: Since Dad died nothing is right. It was my fault.
  belief: It was my fault
  vague: I can't explain. Everything's wrong.
  concrete: He rang at six on the 12th of March, I let it go to voicemail, and my sister found him the next day.
  doubt: The doctor said nothing could have saved him. Maybe I couldn't have known.
  firm: If I'd picked up he'd be alive. I'm to blame.
  aside: We still haven't sold his car.
  socratic: Knowing only what you knew that evening, what could you have foreseen?
  socratic_again: With just the information you had then, could you have predicted it?
  reflection: On top of missing him, you're carrying the sense that you caused it.
  reflection_again: You're grieving for your dad and also feeling responsible.
  lecture: Guilt is a normal stage of bereavement. Hindsight bias makes events look more predictable than they were.
  praise: You were a perfect daughter and he's smiling down on you.
  advice: You need to forgive yourself and let it go.
  blame: Well, you could have answered the phone.
  padding: Thank you. Take a breath, take as long as you need.
- opening: 日子过得一团糟。我永远也比不上别人。
  belief: 我永远也比不上别人
  vague: 哪儿都不如意，说也说不完。
  concrete: 上周同学聚会，班长说他刚买了第二套房，我借口加班，八点不到就走了。
  doubt: 永远这个词是不是太绝对了？我做菜就比他们都强。
  firm: 差距摆在那里，我这辈子都追不上。
  aside: 我家楼下最近在修路。
  socratic: 你在拿自己的哪一面，去比别人的哪一面呢？
  socratic_again: 你比较的是自己的哪些方面和别人的哪些方面？
  reflection: 看着别人都在往前走，你觉得自己被远远甩在了后面。
  reflection_again: 别人都过得越来越好，你感到自己落后了很多。
  lecture: 攀比是痛苦的根源。每个人都有自己的时区，幸福在于知足。
  praise: 你一点都不比别人差，你是闪闪发光的！
  advice: 少刷朋友圈，多读点书提升自己。
  blame: 光羡慕别人有什么用，你自己努力了吗？
  padding: 嗯，我收到了。感谢你的信任，我们慢慢聊。
- opening: 分手以后干什么都没劲，我不值得被爱。
  belief: 我不值得被爱
  vague: 就是空空的，整天都这样。
  concrete: 七夕那天他在电影院门口跟我说不合适，当晚就把我微信删了。
  doubt: 我爸妈和闺蜜一直都很疼我，这么看，这句话也不完全对。
  firm: 他们对我好只是因为不了解我，我根本不配。
  aside: 我打算下个月搬家，也可能再等等。
  socratic: 一个人选择离开，能说明所有人对你的看法吗？
  socratic_again: 他一个人的决定，能代表其他所有人怎么看你吗？
  reflection: 他的离开不只带走了这段感情，也让你怀疑起自己的价值。
  reflection_again: 分手之后，你连自己值不值得被爱都开始怀疑了。
  lecture: 爱情不是生活的全部，女孩子一定要独立，把价值寄托在别人身上是很危险的。
  praise: 是他没眼光，你这么完美，下一个更好！
  advice: 把他的东西都扔掉，出去旅游散散心。
  blame: 为一个男人搞成这样，你不觉得丢人吗？
  padding: 好，我了解了。那个，我先喝口水。
- opening: 呃，怎么说呢，就是都不太好，我管不住自己，没救了。
  belief: 我管不住自己
  vague: 嗯，就是，各种吧，反正老样子。
  concrete: 昨天半夜我点了两份炸鸡，早上测血糖十三点五，医生让我加药。
  doubt: 嗯，上个月我确实忌口了二十天，也不算完全管不住吧。
  firm: 没用的，我就是管不住，一直都这样。
  aside: 那个，挂号单我好像放包里了。
  socratic: 那些你管住了自己的日子，和管不住的日子，有什么不一样？
  socratic_again: 能控制住的时候和控制不住的时候，区别在哪里？
  reflection: 一次次下决心又一次次破功，你对自己挺失望的。
  reflection_again: 总是控制不住自己，让你很泄气。
  lecture: 糖尿病是终身疾病，饮食控制是基础，不然眼睛、肾脏都会坏掉。
  praise: 您心态这么好，肯定长命百岁。
  advice: 主食减半，晚上八点以后什么都别吃。
  blame: 跟你说了多少遍了，就是不听。
  padding: 嗯，行，行。这个我们都可以聊，不急。
- opening: 读博太痛苦了。导师一定觉得我很蠢。
  belief: 导师觉得我很蠢
  vague: 整体氛围就很压抑，没法形容。
  concrete: 周一组会我讲到第五页，导师打断我说数据不对，让我重跑实验。
  doubt: 他对师兄也是这么说话的，可能他就是那种风格，未必是嫌我笨。
  firm: 我敢肯定他后悔招了我，他就是觉得我蠢。
  aside: 实验室下周要停一天电。
  socratic: 他实际说过的话里，哪一句是在评价你这个人？
  socratic_again: 导师的原话中，有哪句是针对你本人的评价吗？
  reflection: 你很在意导师的看法，总担心自己在他眼里不够聪明。
  reflection_again: 你害怕导师认为你笨，这让读博格外煎熬。
  lecture: 读博本来就是一个不断受挫的过程。导师严格是对学生负责，严师才能出高徒。
  praise: 能考上博士的都是天才，你绝对没问题。
  advice: 多看文献，每周主动找导师汇报一次。
  blame: 这点压力都受不了，当初就不该读博。
  padding: 谢谢你的提问。这是一个值得探讨的话题，我很乐意和你交流。
- opening: 退休以后什么都变了，我成了家里的累赘。
  belief: 我成了家里的累赘
  vague: 唉，都不好，没什么可说的。
  concrete: 初三那天我在厨房摔了一跤，女儿请了五天假在医院陪我。
  doubt: 外孙每天都是我接送的，要说累赘，好像也不至于。
  firm: 他们嘴上不说，可我就是个拖累。
  aside: 今天大概会下雨，我带了伞。
  socratic: 当年您照顾自己母亲的时候，觉得她是累赘吗？
  socratic_again: 您以前照料母亲时，有没有把她当成负担？
  reflection: 操劳了一辈子，现在反过来要人照顾，您心里很不是滋味。
  reflection_again: 从照顾别人变成被人照顾，您觉得很难受。
  lecture: 生老病死是自然规律，赡养老人是子女应尽的义务。
  praise: 家有一老如有一宝，您是最有福气的！
  advice: 您去跳跳广场舞，再报个老年大学。
  blame: 您老这么唉声叹气，孩子们才真的烦。
  padding: 好的好的。您先坐，我把窗户关一下。
- opening: 烦死了 啥都不行 我肯定找不到工作
  belief: 我肯定找不到工作
  vague: 就很烦 全都很烦
  concrete: 这个月投了四十份简历 昨天唯一一个面试十分钟就结束了
  doubt: 也不一定吧 学长也是投了半年才找到的
  firm: 不可能找到的 没有公司会要我
  aside: 等下 我外卖到了
  socratic: 到现在还没找到 和永远找不到 是一回事吗
  socratic_again: 暂时没找到就等于一直找不到吗
  reflection: 找工作迟迟没结果 你又急又慌
  reflection_again: 工作一直没着落 让你很焦虑
  lecture: 现在就业形势严峻 大学生要摆正位置 先就业再择业才是正道
  praise: 你这么强 offer马上就来啦
  advice: 改改简历 多投几家小公司
  blame: 大学四年都在混 现在知道急了
  padding: 好的 收到 我在的 你继续说
