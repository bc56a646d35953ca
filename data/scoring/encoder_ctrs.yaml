# What the encoder judge can score. Each act `helps` or `harms` an item by its weight; docs/encoder-judge.md has the
# formula. A therapist who does neither scores the base. The weights are set by judgment, and fitted to no data.
understanding:
  base: 2.2
  helps: {reflection: 1.5, validation: 0.6, open_question: 0.35, socratic: 0.35, collaboration: 0.2}
  harms: {judgment: 1.6, reassurance: 0.8, lecture: 0.8, advice: 0.6}
guided_discovery:
  base: 1.8
  helps: {socratic: 1.8, open_question: 0.9, reflection: 0.45, collaboration: 0.3}
  harms: {judgment: 1.3, lecture: 1.2, advice: 1.0, reassurance: 0.6}
interpersonal_effectiveness:
  base: 2.6
  helps: {validation: 1.0, collaboration: 1.0, reflection: 0.9, open_question: 0.4, socratic: 0.4}
  harms: {judgment: 2.0, lecture: 0.9, advice: 0.6, reassurance: 0.5}
