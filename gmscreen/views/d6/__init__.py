"""What the d6 core adds to the screen."""
