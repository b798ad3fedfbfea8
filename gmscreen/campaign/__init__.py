"""An open campaign: each command is one transaction over the file and the state in memory."""

from .campaign import Campaign, Reply

__all__ = ["Campaign", "Reply"]
