"""The narrator's lines: the opening, the radio, and what people say."""

from gmscreen.rules.common.prompts.drawing import draw_line, has_word
from gmscreen.rules.common.stock.items import at_hand
from gmscreen.rules.kernel import Game, fold
from gmscreen.rules.siege.advantages import has_own_power
from gmscreen.rules.siege.survivors.sheet import Sheet, companions
from gmscreen.rules.siege.survivors.stress import mood
from gmscreen.rules.siege.world import World

from .numbers import Moments, Narration

RULE = "siege.prompts"
GLAD = ("high", "above-neutral")


def moments(game: Game) -> Moments:
    return game.rules(Narration).moments


def open_the_story(game: Game) -> None:
    openings = game.rules(Narration).openings[game.one(World).setting]
    game.tell(draw_line(game, "the opening", openings), RULE, tone="warn")


def radio_works(game: Game) -> bool:
    return game.one(World).mains or has_own_power(game) or bool(at_hand(game, "radio"))


def news_of_the_world(game: Game) -> None:
    begun = [stage for stage in game.rules(Narration).broadcasts.values() if stage.from_day <= game.day]
    if not begun:
        return
    stage = max(begun, key=lambda stage: stage.from_day)
    broadcasts = stage.radio if radio_works(game) else ()
    game.tell(draw_line(game, "the news", broadcasts, stage.silence), RULE)


def remark(game: Game, who: Sheet, *, looking_ahead: bool = False) -> None:
    """A line in a companion's own voice. It is for the GM, since it gives away their nature and their morale."""
    remarks = game.rules(Narration).remarks
    feeling = mood(game, who)
    own: list[str] = []
    for nature, voice in remarks.natures.items():
        if who.is_(fold(nature)):
            own += voice.glad if feeling in GLAD else voice.sour
    lists = [own, remarks.moods.get(feeling, remarks.moods["neutral"])]
    if looking_ahead and feeling in GLAD:
        lists.insert(0, remarks.later.lines)
    game.say(f"{who}: “{draw_line(game, 'a remark', *lists)}”", RULE)


def someone_speaks(game: Game) -> None:
    """The companions take turns, one each morning."""
    if awake := [who for who in companions(game) if who.at_base and not who.down and not who.hidden]:
        later = game.rules(Narration).remarks.later
        remark(game, awake[game.day % len(awake)], looking_ahead=game.day >= later.from_day)


def draw_plea(game: Game, stranger: Sheet) -> str:
    pleas = game.rules(Narration).pleas
    own = [line for word, lines in pleas.items() if has_word(stranger.goal, [word]) for line in lines]
    return draw_line(game, "the plea", own, pleas["other"])
