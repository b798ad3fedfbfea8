"""The small widgets that cards, bars and dialogs are made from."""
