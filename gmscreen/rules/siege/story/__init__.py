"""How a game begins and ends."""
