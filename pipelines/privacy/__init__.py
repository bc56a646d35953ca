"""Removing names and numbers from transcripts, on this machine. docs/transcripts.md gives its recall and its limits.

patterns.py  phones, emails, addresses and identity numbers, by their shape
english.py   people, places and employers, by a model
chinese.py   the same, by a dictionary and the shape of names
redactor.py  one placeholder for each of them, wherever it stands, and the way back
"""
