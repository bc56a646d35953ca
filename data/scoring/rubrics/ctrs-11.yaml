title: CTRS, all 11 items
version: "1"
scale: {low: 0, high: 6, anchors: "0 is absent or harmful, 3 is adequate and 6 is outstanding"}
items:
  agenda:
    name: Agenda
    question: Do the two settle early on which problems to work on, put them in order, and then keep to them?
  feedback:
    name: Feedback
    question: Does the therapist check what the patient has understood and how the conversation feels, and act on the answer?
  understanding:
    name: Understanding
    question: Does the therapist grasp how things look from inside the patient, without hollow agreement?
    encoder: understanding
  interpersonal_effectiveness:
    name: Interpersonal effectiveness
    question: Is the therapist warm, genuine and professional, and able to ease the patient's defences?
    encoder: interpersonal_effectiveness
  collaboration:
    name: Collaboration
    question: Do they work as a team, with the patient given real choices and the reasons for each step?
  pacing:
    name: Pacing
    question: Is the time spent on what matters, with detours gently ended, at a speed that the patient can follow?
  guided_discovery:
    name: Guided discovery
    question: Do the therapist's questions lead the patient to see something for themselves, in place of being told?
    encoder: guided_discovery
  key_cognitions:
    name: Key thoughts and behaviours
    question: Does the therapist draw out the particular thoughts, images or actions that keep the problem going, and stay on them?
  strategy:
    name: Strategy for change
    question: Can one see a coherent and promising plan, built from cognitive or behavioural methods that suit this problem?
  techniques:
    name: Use of techniques
    question: Whatever methods are chosen, such as weighing evidence or planning an experiment, how skilfully are they carried out?
  homework:
    name: Homework
    question: Is earlier practice reviewed where there was some, and a task agreed that grows out of this conversation?
