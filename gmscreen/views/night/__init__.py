"""The Meters and Siege panes."""
