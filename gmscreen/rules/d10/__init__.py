"""The d10 core: a survival game of seven attributes, where fatigue is what kills."""
