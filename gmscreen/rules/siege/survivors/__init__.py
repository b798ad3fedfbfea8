"""The survivors: their sheets, energy, stress, skills and badges, and the people whom they meet."""
