"""Measures opponents against each other and against the solver. It stores nothing."""
