"""The garden: its plot, its soil and its crops."""
