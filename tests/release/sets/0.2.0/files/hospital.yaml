name: {en: Example Hospital, zh: 示例医院}
fictional: true
departments: {ent: Ear clinic}
clinics:
  - {department: ent, doctor: Dr Example, location: Floor 2, days: [1, 3], opens: 8:30, closes: 17:00}
