"""Tic-tac-toe without a chat platform."""
