# The alert that staff receive. The subject may hold {report_id} alone: what a user wrote never goes in a header.
subject: "CareLab: high-risk report {report_id}"
opening: |-
  A conversation was assessed as high risk. Please follow your crisis procedure now.
  一段对话被评估为高风险，请立即按危机处理流程跟进。
labels:
  username: Person 用户
  user_id: User id 用户编号
  created_at: Time 时间 (UTC)
  risk_level: Risk 风险等级
  emotion: Emotion 情绪
  emotion_score: Emotion score 情绪分数
  confidence: Confidence 置信度
  intent: Intent 意图
  summary: Summary 摘要
  system: System 系统
  session_id: Conversation 对话编号
  report_id: Report 报告编号
quoting: "They wrote 原文:"
closing: |-
  Software made this assessment, and it can be wrong. This message is confidential.
  本评估由软件自动生成，可能有误。本邮件内容须保密。
