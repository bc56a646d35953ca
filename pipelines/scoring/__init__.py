"""Information gain, CTRS and belief conviction, from either of two judges."""
