"""Positions, variants and the solver. Pure: no I/O, no clock, no chance."""
