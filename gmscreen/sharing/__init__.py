"""Letting others in: a seat that stays with its survivor, a key that only watches, and an account that rules too."""
