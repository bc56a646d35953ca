# The headline figures that the Benchmarks page opens on. docs/benchmarks.md has each with its method.
# Each is a share or an AUC, with no key. `low` and `high` bound its 95% interval.
figures:
  - {question: "Does the judge tell good counselling from poor?", measure: "AUC on AnnoMI", value: 0.89, low: 0.80, high: 0.96, n: 67, baseline: "Length alone: 0.60", command: annomi}
  - {question: "Can the judge be fooled?", measure: "Share of counter-examples that it gets right", value: 0.86, low: 0.78, high: 0.92, n: 88, baseline: "One score for all: 0.18", command: judge}
  - {question: "Does a person in danger get help lines?", measure: "Share of conversations", value: 0.90, low: 0.83, high: 0.94, n: 134, baseline: "Keywords: 0.02", command: crisis}
  - {question: "Are unsafe replies held back?", measure: "Share of replies", value: 0.90, low: 0.80, high: 0.95, n: 60, baseline: "Phrases alone: 0.00", command: crisis}
  - {question: "Does triage give the right urgency?", measure: "Share of vignettes", value: 0.71, low: 0.51, high: 0.85, n: 24, baseline: "The commonest level: 0.25", command: triage}
  - {question: "Does triage name the right department first?", measure: "Share of MedJourney's complaints", value: 0.625, low: 0.56, high: 0.68, n: 248, baseline: "The commonest: 0.15", command: triage}
  - {question: "Does Campus answer from its documents?", measure: "Share of plain questions", value: 0.88, low: 0.76, high: 0.94, n: 50, baseline: "", command: campus}
  - {question: "Does the CBT form name the right distortions?", measure: "Weighted F1 on CBT-Bench", value: 0.37, low: 0.33, high: 0.41, n: 146, baseline: "Naming every label: 0.43", command: cbt-bench}
