"""How a game begins and ends, and its diary."""
