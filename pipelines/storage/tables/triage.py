"""Triage threads and imported graphs."""
