# Model-written, and not clinically reviewed.
complaint:
  en: Could you tell me more about what is wrong? Where in the body is it, and what does it feel like?
  zh: 能再具体说说哪里不舒服、是什么感觉吗？
finding: {en: "Have you also noticed {term}?", zh: "有没有{term}？"}
narrower: {en: "Would you describe it as {term}?", zh: "是不是{term}？"}
duration: {en: "How long has this been going on?", zh: 这种情况持续多久了？}
severity: {en: "How bad is it, from 0 (nothing) to 10 (the worst you can imagine)?", zh: 程度如何？0 分是没有感觉，10 分是最严重，大概几分？}
triggers: {en: "Does anything bring it on, or make it better or worse?", zh: 有没有什么情况会诱发、加重或缓解？}
history: {en: "Has this happened before, and is there any long-term condition?", zh: 以前有过类似情况吗？有没有慢性病？}
person: {en: "What are the patient's age and sex?", zh: 请问患者的年龄和性别？}
other: {en: "Is anything else wrong, or has anything changed, that I have not asked about?", zh: 还有没有别的不舒服，或者我没问到的变化？}
warning: {en: "To be safe, is there any of these: {signs}?", zh: "保险起见，有没有以下任何一种情况：{signs}？"}
separator: {en: "; ", zh: 、}
again:
  closed: {en: "I want to be sure of this one, so please say yes, no or not sure. {question}", zh: "这一点我想确认清楚，请回答“有”、“没有”或“不确定”。{question}"}
  severity: {en: "A number would help, or you can say not sure. {question}", zh: "请给一个数字，也可以回答“不确定”。{question}"}
  history: {en: "Could you say what it was, or answer no? {question}", zh: "能说说具体是什么吗？没有就回答“没有”。{question}"}
  other: {en: "I did not catch that, and you can say not sure. {question}", zh: "我没听明白，也可以回答“不确定”。{question}"}
