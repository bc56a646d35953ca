"""The guard that screens every input and output."""
