"""From frames and counts to signals. Nothing here stores a frame or sends one anywhere."""
