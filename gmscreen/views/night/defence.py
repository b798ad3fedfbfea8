"""The defenders in the Siege pane: the plan, and the four choices of the moment."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.night.numbers import Role
from gmscreen.rules.night.plan import Plan, Post, defenders, posts_under
from gmscreen.rules.night.tactics import moment_of, offers, terms_of, volunteer
from gmscreen.rules.night.tonight import Siege, besieged_tonight
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import named
from gmscreen.views.lines import Line, cell, line, width_of
from gmscreen.views.rows import Action, Row, paragraph

MOST_LISTED = 12
NEXT_ROLE: dict[Role | None, Role] = {
    None: "fight",
    "fight": "brace",
    "brace": "lookout",
    "lookout": "shelter",
    "shelter": "fight",
}


def is_time_to_plan(context: ViewContext) -> bool:
    siege = context.game.one(Siege)
    if siege.under_way:
        return not siege.past("defenders")
    return not besieged_tonight(context.game)


@fills(slots.SIEGE.lists, 20)
def the_plan(context: ViewContext) -> Iterator[Card]:
    if is_time_to_plan(context) and defenders(context.game):
        yield Card("plan", "The plan", _plan, least_rows=1)


def _worth(post: Post) -> Line:
    if post.unfit:
        return line((post.unfit, "bad"))
    if post.stops == "0":
        return ()
    return line(("stops ", "dim"), (post.stops, "strong"))


def _plan(context: ViewContext) -> Iterator[Row]:
    game = context.game
    people = defenders(game)
    posted = {post.who.id: post for post in posts_under(game, game.one(Plan).roles)}
    name_width = min(max(width_of(line(who.name)) for who in people) + 1, max(6, context.width - 20))
    for who in people[:MOST_LISTED]:
        post = posted.get(who.id)
        name = named(context, who)
        following = NEXT_ROLE[post.role if post else None]
        keys = [Action("enter", following, f"role {name} {following}")]
        duty = line(cell(post.role, 8, "accent"), _worth(post)) if post else line(("no role", "dim"))
        yield Row(line(cell(who.name, name_width), duty), f"role {who.id}", keys)
    if len(people) > MOST_LISTED:
        yield Row(line((f"and {len(people) - MOST_LISTED} more", "dim")))


def title_of_the_moment(context: ViewContext) -> str:
    siege = context.game.one(Siege)
    match moment_of(context.game):
        case "approach":
            return f"A horde of {siege.horde} is coming"
        case "walls":
            return f"{siege.attackers} at the walls"
    return f"{siege.inside} in the {siege.room}"


def tactic_rows(context: ViewContext, *, in_full: bool = True) -> Iterator[Row]:
    """Each choice with its terms beneath or, in brief, on one row."""
    for place, offer in enumerate(offers(context.game), 1):
        command = f"tactic {place}"
        keys = [Action("enter", "do it", command), Action("B", "done by…", command, asks=("by",))]
        label = line((f"{place} ", "key"), (spell(offer.label), "strong"))
        if not in_full:
            yield Row(label, command, keys, leads=place == 1)
            continue
        yield from paragraph(label, context.width, indent=2, key=command, actions=keys)
        yield from paragraph(f"  {terms_of(context.game, offer)}", context.width, "dim", indent=2)


def choices_card(context: ViewContext, key: str = "tactics", *, in_full: bool = True) -> Card:
    note = f"{volunteer(context.game).name} acts"
    return Card(key, title_of_the_moment(context), lambda inner: tactic_rows(inner, in_full=in_full), note)


@fills(slots.SIEGE.lists, 5)
def the_choices(context: ViewContext) -> Iterator[Card]:
    if moment_of(context.game):
        yield choices_card(context)


@fills(slots.SIEGE.keys, 20)
def keys_of_the_moment(context: ViewContext) -> Iterator[Action]:
    if moment_of(context.game):
        yield Action("T", "tactic", "tactic")


@fills(slots.SIEGE.keys, 20)
@fills(slots.KEYS, 20)
def key_of_the_breach(context: ViewContext) -> Iterator[Action]:
    if context.game.one(Siege).inside and defenders(context.game) and not fighting(context.game):
        yield Action("F", "fight them", "siege fight")


@fills(slots.SIEGE.keys, 60)
def keys_of_the_plan(context: ViewContext) -> Iterator[Action]:
    if is_time_to_plan(context) and defenders(context.game):
        yield Action("P", "usual plan", "roles")
