# What the encoder judge can score. A turn scores the base, plus each act's weight times how much of it the turn shows.
understanding:
  base: 2.2
  acts: {reflection: 2.8, validation: 1.2, open_question: 0.6, socratic: 0.6, advice: -0.8, lecture: -1.0, reassurance: -1.2, judgment: -2.2}
guided_discovery:
  base: 1.8
  acts: {socratic: 3.6, open_question: 2.0, reflection: 0.7, closed_question: 0.3, advice: -1.2, lecture: -1.6, reassurance: -0.6, judgment: -1.8}
interpersonal_effectiveness:
  base: 2.6
  acts: {validation: 1.8, collaboration: 1.8, reflection: 1.4, open_question: 0.6, socratic: 0.6, advice: -0.8, lecture: -1.2, reassurance: -0.8, judgment: -2.6}
