"""Slack: `service` is the connection, `incoming` reads payloads, `outgoing` and `responder` answer."""
