"""What the d10 core adds to the panes."""
