"""Texts in a running process: the carrier that the settings name, and the routes."""

from decroche_app.voice.texting.carriers import open_carrier, open_courier, open_twilio
from decroche_app.voice.texting.outbox_page import add_outbox_page
from decroche_app.voice.texting.webhooks import add_sms_routes

__all__ = ["add_outbox_page", "add_sms_routes", "open_carrier", "open_courier", "open_twilio"]
