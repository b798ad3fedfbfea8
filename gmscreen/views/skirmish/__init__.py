"""The skirmish board, as a map and as a list."""
