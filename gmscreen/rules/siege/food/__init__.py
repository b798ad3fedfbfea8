"""Food and water."""
