"""Messages for staff: those that callers ask to leave, and those offered at a dead end."""
