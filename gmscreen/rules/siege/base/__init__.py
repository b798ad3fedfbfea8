"""The base: its defences, problems and projects, and what it adds to the forecast."""
