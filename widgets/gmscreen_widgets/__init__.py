"""The Textual apps that show a campaign. They hold no rule."""
