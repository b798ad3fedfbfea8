"""The commands that are about the campaign itself, and so are the same under every core."""
