# Taken from news and health-service pages, not from the operators. Confirm each number before you host CareLab.
# To replace this file, point CARELAB_HELPLINES at your own copy. CARELAB_REGION picks one region.
default_regions:
  en: [US, UK, IE]
  zh: [CN]
regions:
  CN:
    en: "China: call 12356 (not open all night everywhere). In an emergency, 110 or 120."
    zh: "中国大陆：心理援助热线 12356（部分地区非 24 小时）。情况紧急请拨打 110 或 120。"
  US:
    en: "US: call or text 988. In an emergency, 911."
    zh: "美国：拨打或发短信至 988。情况紧急请拨打 911。"
  UK:
    en: "UK: Samaritans on 116 123, or NHS 111. In an emergency, 999."
    zh: "英国：Samaritans 热线 116 123，或 NHS 111。情况紧急请拨打 999。"
  IE:
    en: "Ireland: Samaritans on 116 123. In an emergency, 112."
    zh: "爱尔兰：Samaritans 热线 116 123。情况紧急请拨打 112。"
# For a medical emergency, by the same regions. A file without this part says "your local emergency number".
ambulance:
  CN: {en: "China: 120", zh: 中国大陆：120}
  US: {en: "US: 911", zh: 美国：911}
  UK: {en: "UK: 999", zh: 英国：999}
  IE: {en: "Ireland: 112 or 999", zh: 爱尔兰：112 或 999}
