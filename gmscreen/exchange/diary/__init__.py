"""The story so far, as one file to keep or to hand to the players."""
