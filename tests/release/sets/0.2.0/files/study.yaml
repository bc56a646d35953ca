name: Two arms 两组
arms:
  - baseline
  - {name: planned, pipeline: cbt-discover, profile: large}
cases: {file: cases.csv, select: 0}
turns: 2
seed: 7
judging: {judges: [llm], rubric: ctrs-3}
prices: {scripted: {input: 2.5, output: 10}}
cap: {calls: 500}
