name: Three agents on six patients
arms: [cbt-discover, baseline, guided]
cases: [en-report-error, en-new-mother, en-first-year, zh-supervisor, zh-layoff, zh-presentation]
turns: 4
seed: 0
