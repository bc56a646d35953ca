"""Search over named collections of documents, by keywords and by meaning, in English and Chinese."""
