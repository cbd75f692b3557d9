"""Pays, before the service is ready, for all that the libraries put off until their first use.

ADK imports half of itself in its first session, and pydantic builds each schema when it is first
needed. Either would stall the first caller, and every other call on the event loop.
"""
