"""What any table needs, under every core: the clock, people, teams, stock, timers and turns."""
