"""Discord: `client` is the connection, `incoming` reads interactions, `outgoing` and `responder` answer."""
