"""From a typed line to a call of a rule."""
