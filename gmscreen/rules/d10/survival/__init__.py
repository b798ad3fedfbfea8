"""What wears a survivor down, and what restores them."""
