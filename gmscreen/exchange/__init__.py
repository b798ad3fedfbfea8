"""Saves in and out, and diaries."""
