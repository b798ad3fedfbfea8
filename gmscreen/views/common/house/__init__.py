"""The house rules dialog."""
