"""Reading and saving a page, as the screen does."""

from gmscreen.rules.notebook.editing import saving
from gmscreen.rules.notebook.pages import page_titled, text_of


def text(gm, title):
    game = gm.campaign.game()
    return text_of(game, page_titled(game, title))


def key(gm, title):
    page = page_titled(gm.campaign.game(), title)
    return page.text_key if page else ""


def save(gm, title, new_text, base=None):
    return gm.do(saving(gm.campaign.game(), title, new_text, key(gm, title) if base is None else base))
