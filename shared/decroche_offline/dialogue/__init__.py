"""The rule-based dialogue that stands in for Gemini: words in, words or tool calls out. No I/O."""
