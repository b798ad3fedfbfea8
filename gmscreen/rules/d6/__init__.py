"""The d6 core: the dice system that the gritty house rules assume."""
