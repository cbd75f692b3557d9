"""The agenda, by day and by week, and the changes that staff make to it."""
