"""Words for the GM to read aloud, drawn so that they do not repeat."""
