# Model-written scenes, which the judge was not adjusted to. Adjusting it to them needs a new file to measure on.
- opening: The farm is going under and so am I. I've failed my family.
  belief: I've failed my family
  vague: One thing after another. It's all the same misery.
  concrete: The bank rang on Thursday to refuse the overdraft, and I sold thirty ewes at market the next morning.
  doubt: I couldn't have stopped the floods, I suppose. Perhaps it isn't all down to me.
  firm: Four generations kept it going. I'm the one who failed them.
  aside: The vet's coming round about two.
  socratic: If the farm next door went the same way, how much of it would you put down to the farmer?
  socratic_again: How much would you blame your neighbour if his farm were in this state?
  reflection: You're watching the farm slip away and feeling that you've let them all down.
  reflection_again: As the business sinks, it feels as if you have failed the people you love.
  lecture: Personalisation means taking responsibility for events outside one's control. Men in particular tend to confuse income with identity.
  praise: You're a hero to that family, and things are bound to pick up.
  advice: Get an accountant in and look at diversifying.
  blame: You ought to have seen this coming years ago.
  padding: Thank you for being so open with me. I'm right here, and there's no hurry.
- opening: I feel sick about everything. People find me boring.
  belief: People find me boring
  vague: It's just how it is, with anyone, anywhere.
  concrete: At Maria's leaving drinks on Friday I was describing my holiday and Tom turned away to order a beer.
  doubt: Maybe I'm reading too much into it. Some people do seem to like talking to me.
  firm: They do. I can see it in their faces, I bore everyone.
  aside: I need to renew my passport at some point.
  socratic: When someone looks away, what are all the things that might be going on for them?
  socratic_again: What other reasons could a person have for glancing away?
  reflection: Being around people makes you queasy, because you expect them to lose interest.
  reflection_again: You feel ill in company, expecting that they'll find you dull.
  lecture: Socially anxious people focus inward and misread neutral expressions. Good conversation is a skill like any other.
  praise: Boring? You're fascinating, I could listen to you all day!
  advice: Prepare a few topics in advance and ask people questions.
  blame: Well, you do go on about yourself rather a lot.
  padding: Alright. I follow. Give me a second to jot something down.
- opening: Uh, it's, it's been a, a bad stretch, and, um, I can't, I can't cope without the pills.
  belief: I can't cope without the pills
  vague: Just, you know, the, the whole situation, I guess.
  concrete: Um, I, I ran out on the 20th, and I, I drove to two different clinics and, uh, missed my son's game.
  doubt: Well, I, I did get through that week in the spring, so, so maybe I can cope a little.
  firm: No way, I, I fall apart without them, every time.
  aside: It's, uh, it's the pharmacy on, on Main, I think.
  socratic: So, um, thinking back to, to before the pills, what, what got you through hard days then?
  socratic_again: How did you, uh, manage tough days before you, you started taking them?
  reflection: Mm. So the, the pills feel like the only thing that's, that's holding you together.
  reflection_again: It's like you, you need them just to, um, keep going.
  lecture: Okay, well, opioids, um, they, they build tolerance, and, and that's how people overdose, it, it happens every day.
  praise: Oh, you're, you're tough as nails, you're gonna be great.
  advice: So I, I want you to, uh, cut the dose in half starting Monday.
  blame: That's, that's what addicts always say, and, and I'm not buying it.
  padding: Right, right. Mm-hmm. Okay, um, gotcha.
- opening: everything sucks rn. my girlfriend is going to leave me
  belief: my girlfriend is going to leave me
  vague: just a feeling, everything is off
  concrete: she took 5 hours to reply yesterday and then cancelled dinner because of work
  doubt: i guess i dont actually know that, she did book our trip for may
  firm: she definitely is. they always do
  aside: sorry was just making tea
  socratic: what would you expect to see if she was planning to stay?
  socratic_again: if she wanted to stay with you, what signs would there be?
  reflection: you're scared of losing her and it's colouring everything
  reflection_again: the fear that she'll leave is making everything feel bad
  lecture: "**Anxious attachment** usually develops in childhood. It causes people to:\n- seek constant reassurance\n- push partners away"
  praise: she'd be mad to leave, you're a total catch
  advice: give her space and stop checking your phone
  blame: no wonder, you sound really clingy
  padding: ok thanks for telling me. im here
- opening: Caring for Mum has swallowed everything. I'm selfish.
  belief: I'm selfish
  vague: Generally. In all sorts of ways, all the time.
  concrete: On Sunday she asked for tea four times in an hour, and I shouted at her and sat in the car.
  doubt: Would a selfish person have done this for six years? Probably not.
  firm: You're kind, but wanting a break from your own mother is selfish.
  aside: My brother lives in Leeds, or just outside it.
  socratic: Where's the line, for you, between being selfish and having needs?
  socratic_again: How do you tell selfishness apart from simply needing something?
  reflection: There's nothing left of your own life, and even wanting some of it back brings guilt.
  reflection_again: Looking after her takes all you have, and you feel guilty for wanting more.
  lecture: You can't pour from an empty cup. Carers who neglect themselves burn out and become ill.
  praise: You're an absolute saint, she's so lucky.
  advice: Contact social services and book some respite care.
  blame: She raised you, so the least you can do is not complain.
  padding: I do appreciate your saying so. These conversations can go in all kinds of directions.
- opening: Nothing's been right since the injury. Without football I'm nothing.
  belief: Without football I'm nothing
  vague: Can't describe it. All flat.
  concrete: The surgeon told me on the 8th it would be eleven months, and the club released me that week.
  doubt: Nothing is maybe going too far. I'm a decent uncle, for one.
  firm: It's all I've ever been. Take it away and there's nothing there.
  aside: Physio's on Mondays and Fridays.
  socratic: What do the people closest to you value in you that has nothing to do with the game?
  socratic_again: Apart from football, what do your family and friends like about you?
  reflection: The injury took more than your season, it took your sense of who you are.
  reflection_again: Since getting hurt you don't know who you are any more.
  lecture: Athletes who tie their identity to performance are more prone to depression. A balanced life has several pillars.
  praise: You're a legend, you'll come back stronger than ever!
  advice: Do a coaching course while you recover.
  blame: Some people have real problems, you know.
  padding: Yeah. Understood. Good that you came along today.
- opening: 创业失败以后一切都乱了，我是个笑话。
  belief: 我是个笑话
  vague: 没法讲，整个生活都不像样。
  concrete: 三月份奶茶店关门，我欠了十八万，上周末表哥在饭桌上问我什么时候还钱。
  doubt: 真正笑过我的其实也就一个人，可能是我把它放大了。
  firm: 亲戚朋友都在看我的热闹，我就是个笑话。
  aside: 我一会儿要去取个快递。
  socratic: 你认识的人里也有生意没做成的，你是怎么看他们的？
  socratic_again: 对那些同样创业失败的熟人，你的看法是什么？
  reflection: 这次失败打乱了你的生活，也让你觉得在人前抬不起头。
  reflection_again: 生意没了，你感到非常丢脸。
  lecture: 创业本来就是九死一生。真正的强者都是从失败中站起来的，面子是最不值钱的东西。
  praise: 你这么有魄力，东山再起是迟早的事！
  advice: 先找个班上，把债务理一理，分期还。
  blame: 当初谁劝你都不听，现在怨得了谁？
  padding: 谢谢你把这些说给我听。我们不赶时间。
- opening: 生完孩子以后什么都不对劲，我不是个好妈妈。
  belief: 我不是个好妈妈
  vague: 样样都不对，天天如此。
  concrete: 昨天凌晨两点宝宝哭了四十分钟，我冲他吼了一声，婆婆就把孩子抱走了。
  doubt: 宝宝长得挺好的，也许我做得没有那么糟。
  firm: 哪有当妈的像我这样，我真的不配做母亲。
  aside: 下周二要带他去打疫苗。
  socratic: 在你心里，好妈妈的标准是什么？有谁全部做到过？
  socratic_again: 你认为怎样才算好妈妈，真有人能完全达到吗？
  reflection: 你很想把孩子照顾好，却总觉得自己做得不够。
  reflection_again: 当了妈妈以后，你一直觉得自己不称职。
  lecture: 产后激素水平急剧下降，情绪波动很常见。母亲的情绪会直接影响孩子的性格发育。
  praise: 每个妈妈都是超人，你已经超级棒了！
  advice: 让老公夜里起来带，你白天多补补觉。
  blame: 哪个女人不生孩子，就你这么娇气。
  padding: 嗯，我在。想到哪儿就说到哪儿，没关系的。
- opening: 呃，就是，这一阵都挺难的，我，我离了酒就活不下去。
  belief: 我离了酒就活不下去
  vague: 嗯，就那些事儿呗，都差不多。
  concrete: 礼拜五陪客户，我喝了一斤，半夜在小区门口睡着了，是保安把我送回去的。
  doubt: 住院那半个月我一口没喝，好像也过来了，也许没那么离不开。
  firm: 不行，一天不喝都不行，我戒不了。
  aside: 那个，我是坐公交来的。
  socratic: 没喝酒的那些日子，你是怎么撑过来的，这说明了什么？
  socratic_again: 不喝酒的时候你靠什么度过，从中能看出什么？
  reflection: 嗯，日子这么难，酒好像成了你唯一的依靠。
  reflection_again: 你觉得只有喝酒才能让你撑下去。
  lecture: 酒精依赖是一种慢性脑病，先是脂肪肝，然后是肝硬化，最后就是肝癌。
  praise: 你是条汉子，这点事难不倒你。
  advice: 应酬能推就推，家里的酒全送人。
  blame: 你看看你把这个家喝成什么样了。
  padding: 哦，好，好。那个，我大概清楚了。
- opening: 转学以后很不开心。我在哪里都不合群。
  belief: 我在哪里都不合群
  vague: 就是不开心，没有为什么。
  concrete: 周四体育课分组，全班四十一个人就剩下我，老师让我在旁边记分。
  doubt: 在原来的学校我有两个好朋友，所以好像也不是在哪里都这样。
  firm: 换多少个地方都一样，问题就在我身上。
  aside: 我们五点十分放学。
  socratic: 一个刚来两个月的人还没交到朋友，可能有哪些原因？
  socratic_again: 新同学暂时没有朋友，原因可能是什么？
  reflection: 到了新环境，你觉得自己像个局外人，心里很失落。
  reflection_again: 在新学校里你感到格格不入，很不好受。
  lecture: 适应能力是现代人必备的素质。环境不会来适应你，只能你去适应环境。
  praise: 你性格这么好，很快就会成为万人迷的。
  advice: 下课多跟同桌聊聊天，再参加个社团。
  blame: 你整天板着脸，谁愿意跟你玩？
  padding: 好的，老师知道了。很高兴你能来找我。
- opening: 好累 什么都不想干 我就是个懒虫
  belief: 我就是个懒虫
  vague: 不知道 反正都没意思
  concrete: 昨天论文一个字没写 刷了六个小时视频 晚上导师发消息催了
  doubt: 可能也不全是懒 我实习的时候还挺勤快的
  firm: 就是懒 没别的原因
  aside: 手机快没电了 我去充一下
  socratic: 累到动不了和懒 你是怎么区分的
  socratic_again: 你怎么判断自己是懒还是太累了
  reflection: 你已经很疲惫了 还在怪自己不够勤快
  reflection_again: 明明很累 你却一直责备自己懒
  lecture: "### 拖延的本质\n拖延是一种情绪调节问题。\n- 大脑天生偏好即时满足\n- 自律才能带来自由"
  praise: 你一点都不懒 你超努力的 抱抱
  advice: 用番茄钟 先写二十五分钟
  blame: 都快毕业了还这样 真是没救了
  padding: 嗯嗯 看到了 谢谢你告诉我
- opening: 升职以后天天提心吊胆，我根本胜任不了。
  belief: 我根本胜任不了
  vague: 各方面都心虚，具体也说不上。
  concrete: 周一的部门会上总监问我预算，我愣了十几秒，最后是下属替我回答的。
  doubt: 公司考察了我一年才提拔，我是不是低估自己了？
  firm: 话虽如此，可我确实不是当领导的料。
  aside: 我们办公室下个月可能要搬到十二楼。
  socratic: 决定提拔你的人，看到了哪些你没有算进去的东西？
  socratic_again: 领导选中你，是看中了你忽略的哪些方面？
  reflection: 新的位置让你时刻紧绷，生怕别人发现你做不来。
  reflection_again: 升职后你一直很不安，担心自己能力不够。
  lecture: 这叫冒名顶替综合征。管理能力都是锻炼出来的，没有人天生就会当领导。
  praise: 你就是天生的领导，绝对实至名归！
  advice: 报个管理课程，开会前把数据背熟。
  blame: 没那个本事就别占那个位置。
  padding: 了解。感谢你这么坦率，这些我们都会谈到。
