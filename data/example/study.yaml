name: Three agents on six patients
arms: [cbt-discover, baseline, guided]
cases: 0-5
turns: 6
seed: 0
judging: {judges: encoder}
