"""The JSON in which a game of Zombie Siege is saved."""
