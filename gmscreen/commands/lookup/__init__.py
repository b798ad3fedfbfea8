"""Looking up rules, commands and house rules."""
