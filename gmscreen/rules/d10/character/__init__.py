"""A character: the sheet, the numbers that follow from it, and how it is made and grows."""
