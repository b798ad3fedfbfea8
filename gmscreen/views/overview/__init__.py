"""The Overview's cards: each pane in brief. One that a campaign has no use for has no rows, and so is left out."""
