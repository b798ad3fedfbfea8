"""The players' screens for a browser. Only a process of its own serves them, and it cannot write."""
