"""The base: its defences, problems and projects."""
