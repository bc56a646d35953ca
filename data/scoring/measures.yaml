# The scales behind IG and conviction, for both judges.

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
