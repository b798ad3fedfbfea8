"""What a campaign is made of, and how it changes."""
