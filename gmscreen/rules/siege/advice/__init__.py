"""Advice on the day as a whole: what needs attention (`priorities`), and which commands to give (`suggestions`)."""
