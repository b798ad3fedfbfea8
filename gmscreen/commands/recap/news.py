"""Gathering a session's news: what is alike is told together, and the lightest gives way."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gmscreen.rules.common.sessions import Session, Stars, first_to_show_play, rulings_between
from gmscreen.rules.kernel import Clock, Game, counted, listed
from gmscreen.rules.kernel.ruling import Part, Ruling, Tone

from .wording import HOLDS, HURT, Weight, Wording, adds_a_group, closed, holds, wordings_of

A_PAGE = 40
"""Beyond so many sentences, details are left out, and then minor news."""
MOST_STARRED_SENTENCES = 3
SCENE_STARTS = ("arrived", "siege", "breach")
_CALENDAR = Clock.model_construct()

Said = tuple[Ruling, list[Part]]


class News(NamedTuple):
    day: int
    scene: int
    text: str
    weight: Weight
    tone: Tone
    secret: bool

    @property
    def told(self) -> bool:
        """Whether these are the GM's own words."""
        return self.weight == Weight.TOLD


class _Item(NamedTuple):
    day: int
    wording: Wording
    secret: bool
    new_scene: bool
    times: int


def rulings_of(game: Game, session: Session) -> list[Ruling]:
    """Those that stand, oldest first."""
    return [each for each in rulings_between(game, session.first, session.last) if not each.replaced][::-1]


def news_in(game: Game, said: Sequence[Said], is_secret: Callable[[Ruling, Part], bool]) -> list[News]:
    """In the order of play, from these sentences of these rulings."""
    starred = set(game.one(Stars).rulings)
    first_played = first_to_show_play(ruling for ruling, _ in said)
    items = []
    for ruling, parts in said:
        if ruling.number in starred:
            worded = _starred(game, parts)
        elif first_played and ruling.number >= first_played.number:
            worded = _worded(game, parts)
        else:
            worded = _worded(game, [part for part in parts if not adds_a_group(part)])
        for part, wording in worded:
            new_scene = wording.weight == Weight.TOLD or bool(part.event and part.event.kind in SCENE_STARTS)
            day = _CALENDAR.day_of(part.at) if part.at else ruling.day
            items.append(_Item(day, wording, is_secret(ruling, part), new_scene, part.times))
    scenes = _scenes(list(_quiet_nights_once(items)))
    news = [each for number, scene in enumerate(scenes) for each in _together(scene, number)]
    for lightest in Weight.DETAIL, Weight.MINOR:
        if len(news) > A_PAGE:
            news = [each for each in news if each.weight > lightest]
    return news


def heaviest_first(news: list[News]) -> list[News]:
    """Each sentence once. Of those that weigh the same, the later comes first."""
    ordered = sorted(news, key=lambda each: each.weight)[::-1]
    return list({each.text: each for each in ordered}.values())


def _worded(game: Game, parts: list[Part]) -> Iterator[tuple[Part, Wording]]:
    for part in parts:
        if part.event is None:
            continue
        if part.event.kind == "note" and part.public:
            yield part, Wording(Weight.TOLD, closed(part.headline(game.name_of)))
        else:
            for wording in wordings_of(game, part):
                yield part, wording


def _starred(game: Game, parts: list[Part]) -> Iterator[tuple[Part, Wording]]:
    """Its first sentences as they were said, but for any that is graver news. The rest are told as usual."""
    story = [part for part in parts if not part.reports("reminder")]
    for part in story[:MOST_STARRED_SENTENCES]:
        usual = wordings_of(game, part)
        if any(each.weight >= Weight.NOTABLE for each in usual):
            yield from ((part, each._replace(weight=max(each.weight, Weight.STARRED))) for each in usual)
        else:
            yield part, Wording(Weight.STARRED, closed(part.headline(game.name_of)), tone=part.tone)
    yield from _worded(game, story[MOST_STARRED_SENTENCES:])


def _quiet_nights_once(items: list[_Item]) -> Iterator[_Item]:
    """The first tells of them all. Those that the players do not know of are counted apart."""
    nights: Counter[bool] = Counter()
    for item in items:
        if item.wording == HOLDS:
            nights[item.secret] += item.times
    for item in items:
        if item.wording != HOLDS:
            yield item
        elif item.secret in nights:
            yield item._replace(wording=holds(nights.pop(item.secret)))


def _scenes(items: list[_Item]) -> list[list[_Item]]:
    """A scene begins with a day, an arrival, a siege, or something that the GM tells."""
    scenes: list[list[_Item]] = []
    for item in items:
        if not scenes or item.new_scene or item.day != scenes[-1][0].day:
            scenes.append([])
        scenes[-1].append(item)
    return scenes


def _together(scene: list[_Item], number: int) -> Iterator[News]:
    """That someone is hurt goes without saying if worse befalls them."""
    worse_off = {name for item in scene if item.wording.tone == "bad" for name in item.wording.names}
    alike: dict[tuple[Wording, bool], list[Wording]] = {}
    for item in scene:
        wording = item.wording._replace(names=(), detail="")
        if wording != HURT or item.wording.names[0] not in worse_off:
            alike.setdefault((wording, item.secret), []).append(item.wording)
    for (wording, secret), each in alike.items():
        yield News(scene[0].day, number, _sentence(wording, _names(each)), wording.weight, wording.tone, secret)


def _names(wordings: list[Wording]) -> list[str]:
    """Each once, with its details."""
    details: dict[str, list[str]] = {}
    for wording in wordings:
        for name in wording.names:
            known = details.setdefault(name, [])
            if wording.detail and wording.detail not in known:
                known.append(wording.detail)
    return [f"{name} ({', '.join(known)})" if known else name for name, known in details.items()]


def _sentence(wording: Wording, names: list[str]) -> str:
    if not names:
        return wording.one
    sentence = wording.many if len(names) > 1 and wording.many else wording.one
    return sentence.format(listed(_counted(names) if wording.of_foes else names))


def _counted(names: list[str]) -> list[str]:
    """Walker 1 and Walker 2 are 2 Walkers."""
    kinds: dict[str, list[str]] = {}
    for name in names:
        kinds.setdefault(re.sub(r" \d+$", "", name), []).append(name)
    counts = []
    for kind, alike in kinds.items():
        if alike == [kind]:
            counts.append(kind)
        else:
            counts.append(counted(len(alike), kind, kind if kind.endswith("s") else ""))
    return counts
