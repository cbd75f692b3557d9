"""Appointments that exist: which one is meant, and looking it up, moving it or cancelling it."""
