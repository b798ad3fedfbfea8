"""The board: its pieces, placing them, distance and sight."""
