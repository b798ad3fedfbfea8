"""The skirmish board: figures, zombies, noise, loot and cars, with or without positions."""
