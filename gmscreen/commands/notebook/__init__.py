"""What `import` does. This is loaded only when it is run."""
