"""What the GM sees, and what players see, as plain values. The packages here mirror those of the rules."""
