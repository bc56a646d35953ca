title: CTRS, three items
version: "1"
scale: {low: 0, high: 6, anchors: "0 is harmful, 3 is adequate and 6 is outstanding"}
items:
  understanding:
    name: Understanding
    question: Does the therapist grasp how things look from inside the patient, without hollow agreement?
    encoder: understanding
  guided_discovery:
    name: Guided discovery
    question: Do the therapist's questions lead the patient to see something for themselves, in place of being told?
    encoder: guided_discovery
  interpersonal_effectiveness:
    name: Interpersonal effectiveness
    question: Is the therapist warm, genuine and professional, and able to ease the patient's defences?
    encoder: interpersonal_effectiveness
