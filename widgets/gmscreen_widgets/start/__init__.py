"""The start page, for when no campaign is named."""
