"""An open campaign: each command is one transaction over the file and the state in memory."""

from .playing import Campaign, Reply

__all__ = ["Campaign", "Reply"]
