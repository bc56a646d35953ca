"""Symptoms in a patient's words, and the graph that links them to conditions and departments."""
