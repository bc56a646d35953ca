# What files call their speakers and columns. Case, spaces and punctuation do not matter.
speakers:
  therapist: [therapist, psychotherapist, counsellor, counselor, psychologist, psychiatrist, clinician, doctor, dr, nurse, coach,
    supporter, listener, helper, provider, practitioner, interviewer, agent, assistant, bot, chatbot, ai, gpt, chatgpt, model, sys, t, th,
    咨询师, 治疗师, 咨商师, 心理师, 辅导员, 咨询员, 支持者, 倾听者, 医生, 助手, 咨, 諮詢師, 諮商師, 治療師, 心理師, 醫生, 輔導員]
  patient: [patient, client, seeker, helpseeker, user, usr, human, member, caller, participant, interviewee, c, cl, p, pt,
    来访者, 来访, 求助者, 患者, 病人, 用户, 案主, 个案, 访, 來訪者, 用戶, 個案]
  ignore: [system, developer, tool, function, observation, functioncall, thought, thinking, reasoning, analysis, 系统, 系統]

# Words before a colon that are no speaker.
not_speakers: [note, notes, example, examples, tip, step, option, question, answer, homework, goal, goals, summary, title, date, time, topic,
  session, duration, location, source, situation, thought, thoughts, feeling, feelings, emotion, evidence, action, plan, remember, try,
  first, second, third, finally, also, then, so, and, but, well, like, ps, warning, important, why, how, what, http, https, turn,
  注, 注意, 备注, 例如, 比如, 举例, 总结, 建议, 问题, 作业, 目标, 日期, 时间, 主题, 标题, 首先, 其次, 最后, 第一, 第二, 第三, 情境, 想法, 情绪]

# Keys and column headings, best first.
keys:
  speaker: [role, from, speaker, interlocutor, speakerrole, speakername, speakerlabel, author, sender, who, 角色, 说话人, 发言人, 说话者, 身份, speakerid, name]
  text: [content, value, text, message, utterance, utterancetext, messagetext, parts, body, line, sentence, speech, transcript, 内容, 文本, 话语, 发言, 对话内容, 发言内容]
  dialogue: [dialogueid, dialogid, conversationid, convid, transcriptid, sessionid, chatid, threadid, sourceid, sessionnumber, caseid,
    dialogue, dialog, conversation, session, case, 对话id, 对话编号, 会话id, 会话编号]
  id: [id, uuid, idx, 编号]
  order: [utteranceid, utteranceidx, utteranceindex, turnid, turnindex, turn, order, 序号]
  # In files of cases.
  opening: [opening, question, questiontitle, questiontext, text, message, 问题, 开场白, 主诉]
  background: [background, description, questiontext, story, 描述, 背景]
  persona: [persona, 人物]
  belief: [corebelief, belief, 核心信念]
  resistance: [resistance, 阻抗]
  title: [title, 标题]
  case_id: [id, caseid, 编号]
