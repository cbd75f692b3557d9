"""English: what callers say, and what we say and text."""
