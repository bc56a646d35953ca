"""Transcripts, conversations and the text handling that both languages need."""
