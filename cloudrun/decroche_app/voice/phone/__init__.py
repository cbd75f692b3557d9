"""The phone line: a carrier's webhooks and streams, and transfers to a person."""
