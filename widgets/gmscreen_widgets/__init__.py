"""The Textual apps that show a campaign. They hold no rule."""

import os

# Textual reads these once, when it is imported.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"  # Under that protocol, a bare Ctrl or Shift arrives as a key.
os.environ.setdefault("TEXTUAL_FPS", "1000")  # So that a key's second paint does not wait for the next frame.
