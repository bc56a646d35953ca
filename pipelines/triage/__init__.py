"""Hospital triage: from a patient's own words to an urgency and a department."""
