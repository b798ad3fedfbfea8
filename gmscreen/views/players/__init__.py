"""What the players may see. Their screen, `show --player` and their diary are made from this and nothing else."""
