# Fictional. Each story holds at least one fact against the belief, for a good question to find.
- id: zh-mock-exam
  title: 模考失利
  persona: 小雨，18 岁，县城中学的高三学生。
  opening: 这次模考我掉了八十多名，现在一翻开卷子就心慌，什么都看不进去。
  background: 上周三出成绩，数学只有九十一分，考试那天我在发烧。妈妈辞了工作来陪读，看完成绩一句话没说就去做饭了。我每天学到凌晨一点。之前三次月考我都在年级前五十，同桌还常来问我英语题。
  core_belief: 我是个没用的人。
  resistance: high
- id: zh-supervisor
  title: 被导师批评
  persona: 陈默，26 岁，材料专业研三学生。
  opening: 导师在组会上说我的论文没法看。我已经一个星期没去实验室了，觉得特别丢人。
  background: 周一组会上，导师当着十几个人的面说第三章逻辑混乱，让我重写。同门都有论文了，我的还在审。我白天躺在宿舍刷手机，不敢看微信。师姐说她当年也被要求重写过两次。实验室那套测试流程是我搭起来的，大家现在还在用。
  core_belief: 我根本不是做研究的料。
  resistance: medium
- id: zh-layoff
  title: 三十六岁被裁员
  persona: 老周，36 岁，刚被裁员的程序员。
  opening: 我被裁两个月了，家里还不知道。说实话，我不觉得聊天能解决房贷。
  background: 十月份整个部门被撤掉，三十多人都走了。我每天照常背着包出门，在图书馆坐到六点。投了五十份简历，只有三次面试。女儿刚上小学。前同事上周问我愿不愿意接一个项目，我没回。前年妻子生病时，家里家外都是我撑着。
  core_belief: 挣不到钱，我就是个失败者。
  resistance: high
- id: zh-roommates
  title: 宿舍里的局外人
  persona: 林晓，19 岁，从外省来的大一学生。
  opening: 室友们好像都不喜欢我。我现在每天等到快熄灯才敢回宿舍。
  background: 上周六她们三个去吃火锅，我是看朋友圈才知道的，那天我一早就去了图书馆。她们聊天常说本地方言，我插不上话。我一进门她们不说话，我就觉得是在议论我。上个月我胃疼，下铺的小敏半夜给我找过药。
  core_belief: 没有人会真心喜欢我。
  resistance: low
- id: zh-working-mother
  title: 两头顾不上的妈妈
  persona: 王静，34 岁，银行职员，孩子五岁。
  opening: 昨晚我又冲孩子发火了。他睡着以后我哭了很久，特别内疚。
  background: 昨天加班到八点，回家看到儿子把牛奶洒在我的材料上，我吼了他。丈夫常年出差，婆婆说别人家的妈妈都顾得过来。上个月我还错过了幼儿园的演出。我每晚都给他讲故事，老师说他开朗，画的画里总有我。
  core_belief: 我是个不称职的妈妈。
  resistance: medium
- id: zh-breakup
  title: 分手之后
  persona: 阿哲，29 岁，平面设计师。
  opening: 谈了四年的女朋友走了。朋友都劝我想开点，这种话我已经听够了。
  background: 她八月回了老家，说不想再留在这座城市，而我不愿意离开。我每晚翻聊天记录，找自己哪里做错了。小时候父母离婚，我跟着奶奶长大。大学室友认识十年了，这两个月每周都来找我吃饭，我推掉了一大半。
  core_belief: 所有人最后都会抛弃我。
  resistance: high
- id: zh-presentation
  title: 害怕当众发言
  persona: 苏婷，24 岁，刚入职的市场专员。
  opening: 下周我要在部门会上做汇报，从知道那天起我就没睡好过，特别紧张。
  background: 上个月第一次汇报，我讲到第二页突然卡住，停了十几秒，看到有人低头看手机。后来还是讲完了，方案也通过了。现在我一开会就手心出汗，想请病假躲过去。主管说过我写的材料很清楚，一对一沟通时我并不紧张。
  core_belief: 我一开口就会让人看出我很蠢。
  resistance: low
- id: zh-retired
  title: 退休以后
  persona: 李阿姨，62 岁，退休的小学教师。
  opening: 是女儿非让我来的。我没什么事，就是觉得一天天的没着落，还净给孩子添麻烦。
  background: 老伴三年前去世，我搬来和女儿住。上个月我在医院不会用手机挂号，女儿请了半天假赶来，路上叹了口气。从那以后我腿疼也不说了。外孙的作文是我辅导的，最近得了奖。以前的学生过年还给我打电话。
  core_belief: 我老了，只是孩子的累赘。
  resistance: medium
- id: zh-civil-service
  title: 第三次考公落榜
  persona: 赵磊，27 岁，在家备考三年。
  opening: 第三次了，还是没考上。同学都结婚买房了，我连门都不想出。
  background: 这次我笔试第二，面试后差了零点四分，那个岗位有四百人报名，只招一个。中秋节亲戚问起，父亲把话岔开了，我觉得他嫌我丢人。我现在下午才起床。大学时我带队做过支教项目，表哥最近问我要不要去他的公司帮忙。
  core_belief: 我这辈子注定一事无成。
  resistance: high
- id: zh-health-worry
  title: 体检之后的担忧
  persona: 何芳，45 岁，超市会计。
  opening: 体检查出一个结节以后，我天天上网查，越查越害怕，饭都吃不下。
  background: 两个月前查出甲状腺结节，三家医院的医生都说看起来是良性的，半年后复查就行。我每天摸脖子几十次，夜里查资料到两点。我母亲当年的病发现得晚，是我一个人照顾了她两年。上周陪儿子爬山那天，我几乎没想起这件事。
  core_belief: 坏事一定会落到我头上，而我承受不了。
  resistance: medium
- id: zh-parents-quarrel
  title: 父母的争吵
  persona: 小航，20 岁，大二学生。
  opening: 我爸妈要离婚了。我总觉得，要是我当初没来外地上学，就不会这样。
  background: 国庆回家，妈妈告诉我他们准备办手续。从我小学起他们就常为钱吵架，每次都是我去劝。妈妈说过，要不是为了我早就离了。我现在每天给两边各打一个电话，已经缺了好几次课。姑姑说他们的矛盾在我出生前就有。
  core_belief: 家里的不幸都是我造成的。
  resistance: low
- id: zh-perfectionist
  title: 不敢交稿
  persona: 顾楠，31 岁，自由插画师。
  opening: 稿子已经拖了两周，我画了删、删了画。你可别跟我说“差不多就行”。
  background: 这是我接的第一本绘本，封面已经改了十七版。编辑上周五说第三版就很好，我觉得她只是急着要稿。小时候考九十八分，父亲只问那两分丢在哪里。去年我随手发的一张速写有很多人喜欢，这本绘本就是因此找上门的。
  core_belief: 只要不完美，我就一文不值。
  resistance: medium
