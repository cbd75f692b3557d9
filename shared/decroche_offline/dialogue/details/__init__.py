"""The details that callers give, each read from their words in any order, and corrected later."""
