"""The public service: the call page, the browser line, the phone line and the SMS webhooks."""
