"""House rules: the keys of the rules' tables, what each may hold, and the file that carries them elsewhere."""
