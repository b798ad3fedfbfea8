"""Checks, and the dice behind them."""
