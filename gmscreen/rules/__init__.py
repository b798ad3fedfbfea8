"""The rules: pure functions over a campaign, with no screen, file, wall clock or global random."""
