"""The Party pane, and a person's row, card and sheet."""
