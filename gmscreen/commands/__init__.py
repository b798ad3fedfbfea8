"""Commands as people type them: the registry, the parser, completion, and the commands about commands."""
