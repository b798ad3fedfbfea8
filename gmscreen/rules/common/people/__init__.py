"""Who is in play: survivors, teams and strangers."""
