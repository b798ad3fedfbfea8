"""Injuries, their treatment, and what happens at 0 PE."""
