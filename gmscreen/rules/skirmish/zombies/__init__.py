"""The zombies' turn, and the noise that draws them."""
