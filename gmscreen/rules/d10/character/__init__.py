"""A character: the sheet, and how it is made and grows."""
