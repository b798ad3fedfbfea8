"""The Trust and Projects panes, and what the gritty rules add to others."""
