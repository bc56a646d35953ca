# The kinds of help that the planner chooses from when it has no model. Model-written; the numbers are assumptions.
#   names: how a person's habits refer to it.   cues: what must stand in the work area or the chat; none means always.
#   benefit and cost: 0 to 100.   chance: before the person's own answers are counted.
#   guide: the reply when no model can write one.

refusals: ["no", not, never, "don't", dont, hate, dislike, stop, without, 不要, 别, 不想, 不喜欢, 不用, 讨厌, 不需要]

kinds:
  debug:
    names: ['debug\w*', 'errors?', 'bugs?', code, 调试, 报错, 代码]
    cues: ['\w*error', '\w*exception', traceback, 'bugs?', 'fails?', failed, failing, undefined, segfault, 报错, 错误, 异常, 失败]
    benefit: 85
    chance: 0.7
    cost: 18
    intent: {en: "Getting this to work: “{topic}”.", zh: "让“{topic}”正常运行。"}
    offer: {en: "Shall we track down “{topic}” together?", zh: "要一起排查“{topic}”吗？"}
    guide:
      en: |
        Let us narrow it down:
        1. What did you expect at that line, and what does the message say happened?
        2. Print the values that it uses. Are their names and types what you think?
        3. What is the smallest input that still fails, and what changed since it last worked?
      zh: |
        我们来缩小范围：
        1. 你预期那一行得到什么？报错说实际发生了什么？
        2. 打印它用到的值。名称和类型与你想的一致吗？
        3. 仍会出错的最小输入是什么？上次正常之后改过什么？
  explain:
    names: ['explain\w*', 'explanations?', 'examples?', 解释, 讲解, 例子]
    cues: [why, 'how (?:do|does|to|can)', 'what (?:is|does|are)', not sure, 'confus\w+', "don't understand", 为什么, 怎么, 什么是, 不懂, 不明白]
    benefit: 70
    chance: 0.7
    cost: 15
    intent: {en: "Understanding “{topic}”.", zh: "弄懂“{topic}”。"}
    offer: {en: "Would it help to work through “{topic}” step by step?", zh: "要不要一步步理清“{topic}”？"}
    guide:
      en: |
        Try it in three steps:
        1. Write the part that you do understand in one sentence.
        2. Mark the first word or step that you could not explain to a friend.
        3. Work one small example through that step.
      zh: |
        分三步试试：
        1. 用一句话写下你已经懂的部分。
        2. 标出第一个你没法讲给朋友听的词或步骤。
        3. 用一个小例子把这一步走一遍。
  prioritise:
    names: ['priorit\w+', 'lists?', 'plan\w*', 'schedul\w+', 优先级, 清单, 计划]
    cues: ['to-?do', 'deadlines?', due, 'too (?:many|much)', overdue, 待办, 截止, 来不及, 太多]
    benefit: 70
    chance: 0.65
    cost: 18
    intent: {en: "Finishing “{topic}” in time.", zh: "按时完成“{topic}”。"}
    offer: {en: "Shall we put your tasks in order, starting from “{topic}”?", zh: "要从“{topic}”开始，给任务排个先后吗？"}
    guide:
      en: |
        To put them in order:
        1. List every open task with its real deadline.
        2. Mark the one that others are waiting for, or that blocks the rest.
        3. Give it the next 25 minutes, and move one other task to another day.
      zh: |
        这样排先后：
        1. 列出所有未完成的任务和真正的截止时间。
        2. 标出别人在等的、或卡住其他任务的那一件。
        3. 接下来 25 分钟只做它，再把另一件事挪到别的日子。
  outline:
    names: ['outlin\w+', 'draft\w*', writing, 提纲, 大纲, 草稿, 写作]
    cues: [draft, essay, chapter, introduction, abstract, paragraph, report, 'e-?mail', thesis, 论文, 草稿, 报告, 引言, 摘要, 邮件]
    benefit: 70
    chance: 0.6
    cost: 20
    intent: {en: "Writing “{topic}”.", zh: "写完“{topic}”。"}
    offer: {en: "Shall we outline what comes next in “{topic}”?", zh: "要为“{topic}”接下来的部分列个提纲吗？"}
    guide:
      en: |
        An outline in three lines:
        1. Who reads it, and what should they know or do afterwards?
        2. Which three points get them there?
        3. Write the easiest one roughly now, and polish later.
      zh: |
        三行写出提纲：
        1. 读者是谁？读完后应该知道或做到什么？
        2. 哪三个要点能带他们到那里？
        3. 先粗略写下最容易的一点，之后再润色。
  next_step:
    names: ['steps?', 步骤]
    benefit: 55
    chance: 0.55
    cost: 15
    intent: {en: "Making progress on “{topic}”.", zh: "推进“{topic}”。"}
    offer: {en: "Shall we find the next small step after “{topic}”?", zh: "要一起找出“{topic}”之后的下一小步吗？"}
    guide:
      en: |
        To find the next step:
        1. What would finished look like, in one sentence?
        2. What is in the way right now?
        3. What could you do about that in five minutes?
      zh: |
        这样找下一步：
        1. 用一句话说，做完是什么样子？
        2. 眼下挡住你的是什么？
        3. 五分钟之内你能为它做点什么？
  pause:
    names: ['breaks?', 'pauses?', rest, 休息]
    benefit: 35
    chance: 0.5
    cost: 6
    intent: {en: "Keeping at “{topic}”.", zh: "继续做“{topic}”。"}
    offer: {en: "Would a two-minute break help? We can first note where you are.", zh: "要休息两分钟吗？可以先记下现在的进度。"}
    guide:
      en: Write one line on what you were about to try. Then stand up, look at something far away, and come back to that line.
      zh: 先写一行，记下你正打算尝试什么。然后站起来看看远处，回来后从这一行继续。
