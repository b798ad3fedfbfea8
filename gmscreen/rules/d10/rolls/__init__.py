"""Checks, the d10 behind them, and Fate."""
