"""Tonight's exact odds, before any die is rolled."""
