"""Reading and writing values by their paths, such as `Mara.hp`."""
