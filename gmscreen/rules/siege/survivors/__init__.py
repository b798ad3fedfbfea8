"""The survivors: their sheets, bodies, minds and skills."""
