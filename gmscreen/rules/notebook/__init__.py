"""The GM's notebook: pages of Markdown whose prep is live. Import from the module that is named beside each thing.

**Pages** (`pages`). A `Page` is a small record: `title`, `aliases`, `links`, `threads` (the open ones) and `tables`.
None is loaded until it is asked for. `all_pages(game)` lists those that have text, `page_titled(game, name)` finds one
by title or alias, and `pinned(game)` is tonight's plan. The page of a person, location, group or project is the one
with their name: `page_titled(game, thing.name)`, and `subject_of(game, title)` the other way.

`text_of(game, page)` reads the Markdown from the file, and keeps none of it in memory. `page.text_key` changes exactly
when the text does, so a search index or a cache can go by it. `game.campaign.changes_to(["notebook-page:"], limit)`
has the latest changes.

**Editing** (`editing`). Note `page.text_key` when the editor opens. `saving(game, title, text, base)` then gives the
command to run, however long the text is. What another GM saved meanwhile is merged, or kept beside it. The other
commands are `page TITLE TEXT`, `page rename`, `page remove`, `page pin` and `page unpin`.

**Drawing a page** (`reading.blocks`). `blocks_of(text)` is a flat list of `Block`s, whose `Span`s carry styles, links
and secrecy. Each block has its `line`, by which to find what is live in it:

- `links`: `target_of(game, span.link)` is a thing, a page or None, and `backlinks(game, name)` lists pages.
  `linkable_names(game)` completes `[[`. A rename rewrites the links.
- `prepared.commands_in(game, text)`: run one with `page run TITLE KEY`. Show its `lines` first.
- `reading.outline.outline_of(title, text)` has `threads` and `tables`. Run `page tick TITLE KEY` or `page untick`.
  `threads.open_threads(game)` lists the open ones of all pages without reading any.
- `tables.drawing`: `draw_name(page, table)` is what `draw` takes, `table_called(game, name)` gives the `RandomTable`
  of a page or of the house rules, and `table_names(game)` lists them all. One with a `fault` cannot be drawn on.
- `tables.pasted.table_from_paste(text)` gives a `RandomTable`, or refuses. Its `markdown()` goes into a page, as with
  `saving(game, name, table.markdown(), "")`.

**Handouts** (`handouts`). `handout PAGE [to=WHO]` and `handout down PAGE`. A handout is a copy of the page as it then
was, less all that is secret: `handout_text(game, text)` previews it, and `handouts_up(game)` lists those on show.

**Events.** `Event("handout", seat)` has a survivor's id as its subject, or none for the whole table, when its sentence
is public. `handed_out(game, event)` gives its title and Markdown, for good. `Event("thread", page_id, "closed")`, or
`"opened"`, is in a secret sentence. Its `note` is the thread's words less their secrets, and may be empty.

**Files.** `import PATH` is in `gmscreen.commands.notebook`. To preview it, use `campaign.rehearse(line, options)`: the
reply's parts say what it would make, and its value lists that by kind, with `faults`. `RunOptions.progress` is called
with the work done and the work in all. `gmscreen.exchange.notebook.write_notebook` exports.
"""
