"""Dice: notation, rolls to succeed, and where each die comes from."""
