"""The gritty house rules that hold under every core: walkers, trust, trauma, projects and bonds."""
