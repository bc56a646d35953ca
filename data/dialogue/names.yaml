# What files call their speakers and columns. Case, spaces and punctuation do not matter.
speakers:
  therapist: [therapist, psychotherapist, counsellor, counselor, psychologist, psychiatrist, clinician, doctor, dr, nurse, coach,
    supporter, listener, helper, provider, practitioner, interviewer, agent, assistant, bot, chatbot, ai, gpt, chatgpt, model, sys, t, th,
    咨询师, 治疗师, 咨商师, 心理师, 辅导员, 咨询员, 支持者, 倾听者, 医生, 助手, 咨, 諮詢師, 諮商師, 治療師, 心理師, 醫生, 輔導員]
  patient: [patient, client, seeker, helpseeker, user, usr, human, member, caller, participant, interviewee, c, cl, p, pt,
    来访者, 来访, 求助者, 患者, 病人, 用户, 案主, 个案, 访, 來訪者, 用戶, 個案]
  ignore: [system, developer, tool, function, observation, functioncall, thought, thinking, reasoning, analysis, 系统, 系統]

# A speaker is whatever recurs where labels stand. These words only help with a label that structure leaves in doubt.
words:
  # A program's side of a chat, whose replies have headings of their own.
  machine: [agent, assistant, bot, chatbot, ai, gpt, chatgpt, model, llm, sys, claude, gemini, 助手, 机器人, 模型]
  # Others who may be in the room, and who are always asked about.
  person: [mother, mum, mom, father, dad, parent, wife, husband, partner, spouse, son, daughter, child, brother, sister, friend, grandmother,
    grandfather, aunt, uncle, carer, caregiver, interpreter, supervisor, observer, receptionist, student, speaker, guest, man, woman, teenager,
    母亲, 妈妈, 父亲, 爸爸, 家长, 家属, 妻子, 丈夫, 儿子, 女儿, 孩子, 哥哥, 姐姐, 弟弟, 妹妹, 朋友, 督导, 翻译, 学生, 说话人, 发言人]
  # Words that make a label the start of a sentence, as in "She said: no."
  sentence: [i, i'm, i'll, i'd, me, my, you, your, you're, he, she, it, it's, we, us, our, they, this, that, that's, these, here, here's, there,
    is, are, was, were, said, says, asked, told, let's, to, for, at, about, if, what, when, how, why, one, two, three,
    我, 你, 您, 他, 她, 这, 那, 是, 如下, 比如, 例如, 可以, 包括]
  # What a header says of a session.
  header: [title, date, time, topic, subject, session, duration, length, location, place, site, source, file, filename, recording, language,
    participants, attendees, speakers, present, transcriber, transcribedby, id, 标题, 日期, 时间, 主题, 地点, 时长, 次数, 咨询次数, 咨询时间, 编号]
  # Headings and sounds inside a turn.
  heading: [note, notes, example, examples, tip, step, option, question, answer, homework, goal, goals, summary, situation, thought, thoughts,
    feeling, feelings, emotion, evidence, action, plan, remember, try, exercise, observation, analysis, first, second, third, finally, also,
    one, two, three, why, how, what, then, so, and, but, well, like, ps, warning, important, turn, laughs, laughter, sighs, crying, pause, silence, inaudible, crosstalk, music,
    注, 注意, 备注, 举例, 总结, 建议, 问题, 作业, 目标, 首先, 其次, 最后, 第一, 第二, 第三, 情境, 想法, 情绪, 笑, 沉默, 停顿]
  # Openings that are as short as a name.
  greeting: [hello, hi, hey, morning, good, welcome, "yes", yeah, "no", ok, okay, thanks, so, well, 你好, 您好, 嗯, 好, 请, 谢谢]
  # The words by which a side speaks of itself, and of the other.
  self: [i, i'm, i've, i'd, i'll, me, my, myself, 我]
  other: [you, you're, you've, you'd, you'll, your, yourself, 你, 您]

# Keys and column headings, best first.
keys:
  speaker: [role, from, speaker, interlocutor, speakerrole, speakername, speakerlabel, author, sender, who, 角色, 说话人, 发言人, 说话者, 身份, speakerid, spk, name]
  text: [content, value, text, message, utterance, utterancetext, messagetext, parts, body, line, sentence, speech, transcript, 内容, 文本, 话语, 发言, 对话内容, 发言内容,
    punctuatedword, word]
  speech: [dialogue, dialog, transcription, said, words, quote, statement, response, 对话, 逐字稿, 原文] # headings only
  dialogue: [dialogueid, dialogid, conversationid, convid, transcriptid, sessionid, chatid, threadid, sourceid, sessionnumber, caseid,
    interviewid, recordingid, dialogue, dialog, conversation, session, sessionno, case, interview, recording, filename, file,
    clientid, patientid, participantid, subjectid, 对话id, 对话编号, 会话id, 会话编号, 个案编号, 来访者编号]
  prompt: [system, systemprompt, instructions]
  # Where a record holds its dialogue a second time, whole or in part.
  copy: [words, wordsegments, sentimentanalysisresults, events, input, output]
  id: [id, uuid, idx, 编号]
  order: [utteranceid, utteranceidx, utteranceindex, turnid, turnindex, turn, order, line, lineno, linenumber, 序号]
  # In files of cases.
  opening: [opening, question, questiontitle, questiontext, text, message, 问题, 开场白, 主诉]
  background: [background, description, questiontext, story, 描述, 背景]
  persona: [persona, 人物]
  belief: [corebelief, belief, 核心信念]
  resistance: [resistance, 阻抗]
  title: [title, 标题]
  case_id: [id, caseid, 编号]
  manner: [manner, 态度]
  instructions: [instructions, instruction, patientinstructions, 指令]
  hidden_facts: [hiddenfacts, hidden, 隐藏信息]
  lines: [lines, 台词]
  cue: [cue]
  cue_kind: [cuekind]
  cue_turn: [cueturn]
  cue_presses: [cuepresses]
