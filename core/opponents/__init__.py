"""One module for each way to choose a move."""
