"""The meters and the night siege, under every core."""
