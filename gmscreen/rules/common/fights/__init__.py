"""Fights: foes, targets and turn order."""
