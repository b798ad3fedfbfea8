"""What the user can choose: the config file, the keys and the themes."""
