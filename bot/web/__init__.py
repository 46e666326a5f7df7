"""The local chat: `server` is the connection, `room` the channel, `outgoing` what the page is sent."""
