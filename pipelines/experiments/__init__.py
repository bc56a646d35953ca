"""Simulated dialogues, run and scored in the background."""
