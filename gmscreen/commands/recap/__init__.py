"""A session in a few lines, made from the events of its rulings."""
