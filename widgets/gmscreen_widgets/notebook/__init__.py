"""The dialogs of the notebook: writing a page, running or handing out what is in one, and importing."""
