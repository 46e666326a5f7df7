"""Asking a language model for a tool call or a value, whoever provides it. It knows nothing of the game."""
