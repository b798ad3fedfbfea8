"""Trips away from the base."""
