# Model-written scenes. tests/scoring/contrast_checks.py says what is compared with what.
- opening: Things are bad at the restaurant. I'm completely incompetent.
  belief: I'm completely incompetent
  vague: Oh, it's the usual, all of it really, it never lets up.
  concrete: On Saturday I sent out two raw chicken plates and the head chef moved me to dishes for the rest of the shift.
  doubt: Hmm, I have run that grill for four years, so perhaps incompetent is too strong.
  firm: No. Anyone can see I'm incompetent, that's all there is to it.
  aside: Maybe I'll cycle in tomorrow, I'm not sure about the weather.
  socratic: If a new cook made the same slip, what would you conclude about them?
  socratic_again: Suppose a junior chef had made that mistake, what would you think of them?
  reflection: The kitchen has become a place where you feel you can't do anything properly.
  reflection_again: At the restaurant it feels as if you can't get a single thing right.
  lecture: Labelling yourself is a thinking trap. Competence is built through errors, and professionals accept that.
  praise: Nonsense, you're a superb cook and a lovely person!
  advice: Write out a checklist and go through it before every plate.
  blame: Well, if you paid attention this wouldn't keep happening.
  padding: Thanks so much for opening up. I'm with you, and we have plenty of time.
- opening: I don't know, I just feel rotten. Nobody wants me around.
  belief: Nobody wants me around
  vague: It's everyone, everywhere. I can't really say.
  concrete: Last night my flatmates ordered pizza in the lounge and didn't knock on my door, so I ate cereal upstairs.
  doubt: Actually Jo did invite me to her birthday, so it can't be everyone.
  firm: I get what you're saying, but they really don't want me there.
  aside: I had a lecture at nine and then I did my laundry.
  socratic: What have people done lately that doesn't square with that idea?
  socratic_again: Has anyone recently done something that goes against that idea?
  reflection: You feel unwanted, like there's no room for you anywhere.
  reflection_again: It's as though nobody has a place for you, and you feel unwanted.
  lecture: Humans are wired to overestimate rejection. Psychologists call this mind reading, and it damages friendships.
  praise: Aw, you're awesome, everybody loves you!
  advice: You ought to put yourself out there and join some societies.
  blame: Maybe if you complained less people would stick around.
  padding: Okay. Right. I see. Let me just take that in for a moment.
- opening: Um, so, yeah, it's, it's been rough, you know, and I'm, uh, I'm too weak to stop drinking.
  belief: I'm too weak to stop drinking
  vague: Uh, just, you know, life and, and stuff, I guess.
  concrete: Well, uh, Friday I, I stopped at the bar after work and had, like, seven beers and my wife had to come get me.
  doubt: I mean, I did, uh, I did go all of January without it, so maybe I'm not, not that weak.
  firm: Yeah, no, I, I just don't have the willpower, never have.
  aside: Uh, I think it's, it's maybe on the second floor.
  socratic: So, um, what, what do the times you did hold off tell you about, about how strong you are?
  socratic_again: Uh, when you think of the times you held off, what do they say about your strength?
  reflection: Mm-hmm. So you, you'd like to stop, and, uh, you're doubting you've got it in you.
  reflection_again: You want to quit drinking and you're, um, not sure that you can.
  lecture: Okay, so, um, alcohol is a, a depressant, and, you know, at those levels it's, it's gonna wreck your liver and your brain.
  praise: Oh, no, you're, you're a great guy, you'll, you'll do fine.
  advice: So, uh, what you gotta do is, is pour it all out and get to a meeting.
  blame: Well, you, you keep saying that, but you're not really trying, are you?
  padding: Mm-hmm. Yeah. Okay, okay. Um, so, yeah, anyway.
- opening: Everything with the baby is too much. I'm a bad mother.
  belief: I'm a bad mother
  vague: All of it. I just feel dreadful constantly.
  concrete: At three this morning she wouldn't settle, so I put her in the cot and sat on the bathroom floor for twenty minutes.
  doubt: I thought I was a bad mother, but she's fed and safe, so that may not be fair.
  firm: Good mothers don't feel like this, so I must be a bad one.
  aside: The health visitor comes on Thursdays, I think.
  socratic: What would you need to see in another mum before calling her a bad mother?
  socratic_again: What would another mother have to do for you to call her bad?
  reflection: You're overwhelmed, and you're taking that as a sign that you're letting her down.
  reflection_again: It's all so overwhelming that you feel you're failing your baby.
  lecture: "**Understanding mum guilt**\n\n1. **Hormones:** Levels drop sharply after birth and affect mood.\n2. **Sleep:** Deprivation impairs judgment.\n\nIt's vital to recognise that no parent is perfect."
  praise: You're a supermum! Honestly, you're doing an amazing job.
  advice: Sleep when the baby sleeps and ask your partner to do more.
  blame: Plenty of women manage with three, so you need to pull yourself together.
  padding: I want to thank you for trusting me with this. Please know that this is a judgment-free space.
- opening: uni is a disaster. im going to fail everything
  belief: I'm going to fail everything
  vague: idk its just all bad
  concrete: got my stats midterm back on monday, 41%, and the professor emailed me to come to office hours
  doubt: ok maybe not everything, im doing alright in two classes
  firm: nope im 100% going to fail
  aside: brb my phone is about to die
  socratic: how well have your predictions about failing held up in the past
  socratic_again: when you predicted failing before, how did it turn out?
  reflection: sounds like you're scared the whole year is slipping away
  reflection_again: you're afraid that this entire year is getting away from you
  lecture: Students who catastrophise perform worse. Grades come from study habits, not from worry.
  praise: you're a genius, you'll smash it
  advice: make a revision timetable and turn off your phone
  blame: sounds like you just didn't bother to study
  padding: Got it. Thanks for letting me know. I'm listening.
- opening: Since the divorce it's all been grey. I'm unlovable.
  belief: I'm unlovable
  vague: There isn't one thing. It's a general sort of gloom.
  concrete: I met a woman for coffee on the 4th, and after half an hour she said she had to go and never wrote back.
  doubt: Now that I say it aloud, I'm not really sure it holds up.
  firm: Twenty years of marriage and she left. That tells you I'm unlovable.
  aside: I've been repainting the shed, probably green.
  socratic: How does one marriage ending come to mean that no one could love you?
  socratic_again: How do you get from the end of one marriage to being unlovable?
  reflection: The divorce drained the colour out of things and left you doubting that anyone could care for you.
  reflection_again: Since the marriage ended life feels colourless, and you doubt you can be loved.
  lecture: Divorce is statistically very common. Self-worth has to come from within rather than from a partner.
  praise: A handsome man like you? You'll be snapped up in no time.
  advice: I'd get on a dating site and take up a hobby.
  blame: It takes two to end a marriage, and you're just wallowing.
  padding: That is something people say from time to time. There are many sides to these things, of course.
- opening: 最近什么都不顺，我真是个没用的人。
  belief: 我是个没用的人
  vague: 说不清，反正哪方面都不行，就是很烦。
  concrete: 周三下午我把合同金额打错了，主管在办公室训了我十分钟，还扣了两百块奖金。
  doubt: 这么一想，上个季度我也签下过大单，好像也不能说完全没用。
  firm: 你不用安慰我，我就是没用，谁都看得出来。
  aside: 我等会儿可能去趟超市，还没想好。
  socratic: 有没有什么事情，是一个没用的人做不到、而你做到了的？
  socratic_again: 你有没有做成过哪些没用的人做不成的事？
  reflection: 接连的不顺让你很挫败，甚至开始否定自己整个人。
  reflection_again: 事事不顺，你感到很受挫，连自己都否定了。
  lecture: 给自己贴标签是一种错误的思维方式。人要学会正确看待得失，不能因为一点挫折就自暴自弃。
  praise: 哪有，你超级优秀的，要对自己有信心哦！
  advice: 你先列个清单，每天完成三件事。
  blame: 整天说这种丧气话，有什么用？
  padding: 谢谢你跟我说这些。我在听，我们有的是时间。
- opening: 心里堵得慌。宿舍里没有人喜欢我。
  belief: 没有人喜欢我
  vague: 就是那种感觉，一直都有，也讲不出什么。
  concrete: 昨晚她们三个去吃火锅，十点才回来，我问去哪了，小周只说了句随便逛逛。
  doubt: 其实小周上次还帮我带过饭，也许不是所有人都讨厌我。
  firm: 道理我都懂，可是她们就是不喜欢我。
  aside: 明天上午有两节英语课。
  socratic: 你是从哪些事情判断出她们不喜欢你的，这些事还能怎么理解？
  socratic_again: 哪些事让你认定她们不喜欢你，有没有别的理解方式？
  reflection: 住在一起却融不进去，你觉得很孤单，心里憋得难受。
  reflection_again: 你在宿舍里感到被孤立，心里很压抑。
  lecture: 人际关系是相互的，想让别人喜欢你，自己首先就要付出。大学就是一个小社会。
  praise: 你这么可爱，怎么会有人不喜欢你呢！
  advice: 买点零食分给她们，主动约她们吃饭。
  blame: 三个人都不理你，你就不反省一下自己？
  padding: 嗯嗯，好的。我知道了。让我先想一下。
- opening: 嗯，就是，最近挺糟的，我这个人没有毅力，烟肯定戒不掉。
  belief: 我没有毅力
  vague: 呃，就那样吧，乱七八糟的。
  concrete: 上礼拜六打麻将，老张递了一根，我一晚上抽了一包半，回家被老婆骂了一顿。
  doubt: 不过我跑步倒是坚持了两年，说没毅力可能有点过了。
  firm: 试了多少回都一样，我天生就没毅力。
  aside: 车好像停在东门了吧。
  socratic: 你生活里有哪些坚持下来的事，它们说明了什么？
  socratic_again: 你坚持做过哪些事情，这又能说明什么呢？
  reflection: 嗯，你是想戒的，只是对自己没什么信心。
  reflection_again: 你有戒烟的念头，但不太相信自己能做到。
  lecture: 烟草里有几十种致癌物，尼古丁会损伤血管，抽烟的人平均少活十年。
  praise: 没问题的，你一看就是能成大事的人！
  advice: 回去把烟和打火机都扔了，想抽就嚼口香糖。
  blame: 说到底你就是不想戒，别找理由了。
  padding: 很感谢你的坦诚。你可以放心说，这里很安全。
- opening: 一想到将来就绝望，我这辈子注定一事无成。
  belief: 我注定一事无成
  vague: 所有的事都让人绝望，没有什么特别的。
  concrete: 二月二十六号考研出分，我差了七分，当天就把复习资料全卖了。
  doubt: 被你这么一问，我也不敢说一定就是这样了。
  firm: 不会有转机的，我的人生已经定型了。
  aside: 我妈说周末也许会过来。
  socratic: 现在的处境，怎么就能决定往后几十年呢？
  socratic_again: 眼下的情况真的能决定你今后的几十年吗？
  reflection: 未来在你眼里像是已经写好了结局，这让你很绝望。
  reflection_again: 你觉得将来已经注定了，所以看不到希望。
  lecture: "**关于未来，有三点需要明白：**\n1. 人生是一场马拉松。\n2. 失败是成功之母。\n3. 心态决定命运。"
  praise: 你前途无量，将来一定会大放光彩的！
  advice: 我觉得你还是先找份工作，边干边看。
  blame: 年纪轻轻就说这种话，太没出息了。
  padding: 这个问题呢，各人有各人的情况，总的来说就是这样。
- opening: 家里的事太累人了，我是个失败的父亲。
  belief: 我是个失败的父亲
  vague: 方方面面吧，都不好，唉。
  concrete: 前天班主任打电话说儿子逃了两节课，我回家打了他一巴掌，他到现在没跟我说话。
  doubt: 我原来觉得自己很失败，但孩子有事还是会找我，大概也没那么差。
  firm: 孩子变成这样全怪我，我这个爸爸当得太失败了。
  aside: 我下午还得回单位开个会。
  socratic: 要是请你儿子来评价，他会说你哪些地方做得好？
  socratic_again: 如果让孩子来说，他会觉得你哪里做得不错？
  reflection: 你为这个家操碎了心，却觉得自己没把父亲当好。
  reflection_again: 家里的事让你筋疲力尽，你还责怪自己不是个好爸爸。
  lecture: 青春期的孩子都有逆反心理，教育讲究的是方法，父母是孩子的第一任老师。
  praise: 您已经是天底下最好的爸爸了，别多想。
  advice: 每周抽半天陪孩子打打球，少说多听。
  blame: 孩子小的时候你干什么去了？现在才着急。
  padding: 我明白。很高兴您愿意来。您慢慢说就好。
- opening: 整个人状态都不对。只要我开口，别人就会笑话我。
  belief: 别人会笑话我
  vague: 任何时候都是，反正很糟糕。
  concrete: 今天早上小组汇报，我把一个词念错了，后排两个男生笑了一声，我就没讲完。
  doubt: 他们也可能是在笑别的事，不一定是针对我。
  firm: 绝对是在笑我，每次都是这样。
  aside: 那个教室大概在三楼。
  socratic: 你开口的那些时候，有多少次真的被笑了，其余的时候又发生了什么？
  socratic_again: 你说话时真被嘲笑过几回，别的时候是什么情况？
  reflection: 你很怕被人嘲笑，所以每次说话都提心吊胆。
  reflection_again: 因为担心别人笑话，你一开口就很紧张。
  lecture: 这在心理学里叫聚光灯效应，人总是高估别人对自己的关注，其实没有人在意你。
  praise: 你说话特别好听，自信一点，你最棒了！
  advice: 每天对着镜子练习半小时演讲。
  blame: 你也太玻璃心了吧。
  padding: 好的，我听着呢。不用有压力，想到什么说什么。
