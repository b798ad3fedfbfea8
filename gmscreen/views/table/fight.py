"""The Fight pane: turn order, with the selected one's numbers in sight."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gmscreen.rules.kernel import Person
from gmscreen.rules.table.people import party
from gmscreen.rules.table.turns import Fight, fighters, fighting

from ..kit import editing, empty, named
from ..lines import Line, line
from ..rows import BLANK, Action, Row, heading
from ..slots import Look, fills
from .party import person_line, sheet_of


@fills("status", 25)
def whose_turn(look: Look) -> Iterator[Line]:
    fight = look.game.one(Fight)
    if who := look.game.find(Person, fight.turn):
        yield line(
            (f"Round {fight.round} ", "dim"), (who.name if len(who.name) < 13 else who.name[:11] + "…", "accent")
        )


def _fighter(look: Look, who: Person) -> Row:
    acting = look.game.one(Fight).turn == who.id

    def spans() -> Line:
        return line(("▶ " if acting else "  ", "accent"), person_line(replace(look, width=look.width - 2), who))

    return Row(spans, who.id, partial(_fighter_keys, look, who), leads=acting)


def _fighter_keys(look: Look, who: Person) -> list[Action]:
    order, name = look.game.one(Fight).order, named(look, who)
    keys = []
    if who.id in order:
        place = order.index(who.id) + 1
        keys.append(Action("l", "leave", f"fight remove {name}"))
        keys += [Action("[", "earlier", f"fight move {name} {place - 1}")] * (place > 1)
        keys += [Action("]", "later", f"fight move {name} {place + 1}")] * (place < len(order))
    own = list(look.fill("person.keys", who))
    if order and who.id not in order and not who.paused:
        return [Action("enter", "join", f"fight add {name}"), *own]
    return own[:3] + keys + own[3:]


@fills("fight.main")
def turn_order(look: Look) -> Iterator[Row]:
    game = look.game
    order = set(game.one(Fight).order)
    others = [who for who in game.all(Person) if who.foe and who.id not in order]
    if order:
        fight, people = game.one(Fight), fighters(game)
        notes = ["surprise"] * (fight.round == 1 and bool(fight.surprise)) + ["order hidden"] * fight.hidden
        yield heading(f"Round {fight.round}", ", ".join(notes))
        yield from (_fighter(look, who) for who in people)
        if any(who.foe for who in game.all(Person)) and not any(who.foe and who.status == "ok" for who in people):
            yield from empty(look, "No foe stands.", "F", "ends the fight")
    else:
        yield from empty(look, "No fight is on.", "f", "starts one with everyone there")
    bystanders = [who for who in party(game) if who.id not in order]
    for title, people in ("Foes", others), ("Not in the fight" if order else "Survivors", bystanders):
        if people:
            yield from (BLANK, heading(title))
            yield from (_fighter(look, who) for who in people)
    if not order and not others:
        yield BLANK
        yield from empty(look, "No foes.", "a", "adds some")


@fills("fight.side")
def the_fighter(look: Look) -> Iterator[Row]:
    if who := look.thing(Person):
        name, *sheet = sheet_of(look, who)
        yield from (name, *look.fill("fighter", who), *sheet)


@fills("fight.keys")
def fight_keys(look: Look) -> Iterator[Action]:
    foes = Action("a", "add foes", "foe", asks=("count",))
    if fighting(look.game):
        yield from (Action("space", "next turn", "next"), Action("F", "end fight", "fight end"), foes)
        hidden = look.game.one(Fight).hidden
        yield editing("fight.hidden", hidden)[0]._replace(key="Z", label="show order" if hidden else "hide order")
    else:
        yield from (foes, Action("f", "fight", "fight"))
        yield Action("S", "with surprise", "fight surprise=party")
        yield Action("Z", "foes have surprise", "fight surprise=foes")
        yield Action("F", "fight…", "fight", "form")
    yield Action("E", "foes…", "foe", "form")
    yield Action("X", "clear the fallen", "sweep")
