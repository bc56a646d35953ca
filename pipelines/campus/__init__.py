"""Campus support: routed retrieval for students, and risk reports and alerts for staff."""
