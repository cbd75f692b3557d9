"""Booking an appointment: one module per detail to collect, and the flow that asks for them."""
