"""Random tables: reading them, and drawing on them."""
