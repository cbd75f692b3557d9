"""A local server that speaks the Live API's protocol, for use with no cloud account."""
