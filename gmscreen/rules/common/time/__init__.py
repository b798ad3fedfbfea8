"""Waiting, timers and the run's deadline."""
