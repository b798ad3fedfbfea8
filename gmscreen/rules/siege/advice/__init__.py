"""What the screen suggests doing next."""
