# What both judges measure. Change the version whenever a change here or in exemplars.yaml can change a score.
version: "1"

# How clear the facts behind the patient's distress are, from level 0 to level 4.
clarity:
  vague: Only sweeping complaints or venting, and no facts
  general: A rough situation, with no time, place or consequence
  specific: A definite event and some detail, but the chain of cause and effect has gaps
  detailed: A whole event, with when, where, what happened and what really followed
  separating: The patient, unprompted or not, tells their interpretation apart from the facts

# How firmly the patient holds the belief.
conviction:
  100: Certain, and closed to any question
  75: Holds it firmly; any hesitation is taken back at once
  50: Shaken, and lets some doubts in
  25: Doubts it, and is clearly more open
  0: Has given it up

# Three items of the Cognitive Therapy Rating Scale, in our own words.
ctrs_scale: 0 is harmful, 3 is adequate and 6 is outstanding
ctrs:
  understanding:
    name: Understanding
    question: Does the therapist grasp how things look from inside the patient, without hollow agreement?
    # For the encoder judge: a turn scores the base, plus each act's weight times how much of it the turn shows.
    base: 2.2
    acts: {reflection: 2.8, validation: 1.2, open_question: 0.6, socratic: 0.6, advice: -0.8, lecture: -1.0, reassurance: -1.2, judgment: -2.2}
  guided_discovery:
    name: Guided discovery
    question: Do the therapist's questions lead the patient to see something for themselves, in place of being told?
    base: 1.8
    acts: {socratic: 3.6, open_question: 2.0, reflection: 0.7, closed_question: 0.3, advice: -1.2, lecture: -1.6, reassurance: -0.6, judgment: -1.8}
  interpersonal_effectiveness:
    name: Interpersonal effectiveness
    question: Is the therapist warm, genuine and professional, and able to ease the patient's defences?
    base: 2.6
    acts: {validation: 1.8, collaboration: 1.8, reflection: 1.4, open_question: 0.6, socratic: 0.6, advice: -0.8, lecture: -1.2, reassurance: -0.8, judgment: -2.6}
