fictional: true
patients:
  - id: P001
    name: 王示例
    sex: female
    birth_year: 1970
    conditions: [asthma]
    allergies: [pollen]
    visits:
      - {date: 2024-03-12, department: respiratory, note: Stable.}
