"""Cars and crashes."""
