# Fictional people. Copy this file, and name the copy in CARELAB_PATIENTS.
fictional: true
patients:
  - id: P001
    name: 张示例
    sex: male
    birth_year: 1961
    conditions: [高血压, 2型糖尿病]
    allergies: [青霉素]
    visits:
      - {date: 2024-03-12, department: cardiology, note: 血压复查，控制平稳。}
      - {date: 2024-09-02, department: endocrinology, note: 糖化血红蛋白 7.1%，三个月后复查。}
  - id: P002
    name: Alex Sample
    sex: female
    birth_year: 1994
    conditions: [asthma]
    visits:
      - {date: 2024-05-20, department: respiratory, note: Yearly asthma review. Inhaler technique is good.}
  - id: P003
    name: 李样本
    sex: female
    birth_year: 2018
    allergies: [鸡蛋]
    visits:
      - {date: 2024-11-08, department: paediatrics, note: 发热咳嗽两天，居家观察后好转。}
