"""A survivor's sheet and the players' view, as HTML."""
