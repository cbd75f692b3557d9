"""The inbox for staff, and the texts, reminders and pages that go out and come back."""
