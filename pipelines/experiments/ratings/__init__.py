"""People's ratings of a study's dialogues. Each is kept in its dialogue's digest, and so goes wherever that goes.

raters.py     a blind sample, a link for each rater, and what they save
files.py      ratings from a file or a column
agreement.py  how far raters agree with each other and with the judge
correction.py the arms' means, corrected by the ratings
"""
