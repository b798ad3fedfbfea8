"""Daylight, seasons and weather."""
