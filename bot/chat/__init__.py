"""Every command and button, written once. An adapter calls `Chat` and turns each `Reply` into a payload."""
