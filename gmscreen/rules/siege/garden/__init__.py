"""The garden: finding it, its plot and soil, the work in it, and how it grows."""
