"""What a caller may want done: a booking, a look-up, a move, a cancellation or a message."""
