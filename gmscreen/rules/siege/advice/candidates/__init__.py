"""Every action that is worth suggesting now. `advice.suggestions` keeps the first few."""
