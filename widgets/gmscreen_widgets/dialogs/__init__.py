"""Dialogs, made of stock widgets. Each is imported when it is first opened."""
