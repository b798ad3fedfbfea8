"""A save as a new campaign."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Game, counted, listed
from gmscreen.rules.siege.day.routine import resume
from gmscreen.rules.siege.story.imported import Imported

from .base import load_base
from .exporting import CORE, as_save
from .goods import load_goods
from .original import departures
from .people import load_people
from .schema import Save
from .world import load_day, load_world

MOST_REMARKS, LONGEST_VALUE = 40, 160


class ImportResult(NamedTuple):
    campaign: Campaign
    summary: str
    remarks: list[str]
    """Each default that was taken, and whatever had to change."""


def import_save(save: Save, path: Path, seed: int | None = None) -> ImportResult:
    """The summary and the remarks also open the log, where the screen shows them."""
    remarks: list[str] = []
    player, others = save.player_profile.name, listed((each.name for each in save.companions), most=6)
    company = f"with {others}" if others else "alone"
    summary = f"Imported on Day {save.game_state.current_day}: {player}, {company}."

    def fill(campaign: Campaign) -> None:
        campaign.set_up(lambda game: _load(game, save))
        found = list(_remarks(campaign.game(), save))
        remarks.extend(found[:MOST_REMARKS])
        if len(found) > MOST_REMARKS:
            remarks.append(f"And {counted(len(found) - MOST_REMARKS, 'more such remark')}.")
        campaign.run(f"note {' '.join([summary, *remarks])[:9000]}")

    return ImportResult(Campaign.create(path, CORE, seed, fill), summary, remarks)


def _load(game: Game, save: Save) -> None:
    game.one(Imported).save = save.model_dump_json(by_alias=True, exclude_unset=True)
    load_day(game, save.game_state)
    load_people(game, save)
    load_goods(game, save.inventory)
    load_base(game, save.location_state, save.world_state.special_features)
    load_world(game, save.world_state)
    resume(game)


def _remarks(game: Game, save: Save) -> Iterator[str]:
    """The campaign is written out again at once, so nothing can be left out or changed without a word."""
    imported = game.one(Imported)
    for place, was, now in departures(json.loads(imported.save), as_save(game)):
        if was is None or was == "":
            yield f"{place} is missing: taken as {_shown(now)}."
        elif now is None:
            yield f"{place} is empty or repeats an earlier entry: merged."
        else:
            yield f"{place} is {_shown(was)}, which an export will give as {_shown(now)}."
    for place in save.unknown_keys():
        yield f"{place[:LONGEST_VALUE]} is no part of the format: it is kept, but has no effect."
    for name, wanted in imported.renamed.items():
        yield f"{wanted} is called {name} here, since that name is taken."


def _shown(value: Any) -> str:
    text = "none" if value == [] else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= LONGEST_VALUE else f"{text[:LONGEST_VALUE]}…"
