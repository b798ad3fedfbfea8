"""The panes that any table needs."""
