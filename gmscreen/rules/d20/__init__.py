"""The d20 core: one roll in three bands, and no death but by the GM's word."""
