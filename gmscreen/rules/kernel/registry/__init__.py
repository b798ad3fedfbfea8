"""How rules, commands and their numbers are declared and collected."""
