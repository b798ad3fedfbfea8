"""Traumas, scars and bonds on a survivor's sheet."""

from collections.abc import Iterator

from gmscreen.rules.gritty.trauma import breaking_down
from gmscreen.rules.kernel import Person, quoted
from gmscreen.rules.kernel.withheld import is_withheld
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, field, named
from gmscreen.views.lines import Line, line, secret_if
from gmscreen.views.rows import Action, Row


@fills(slots.GLANCE, 70)
def traumas_at_a_glance(context: ViewContext, who: Person) -> Iterator[Line]:
    if breaking_down(context.game, who):
        yield line(("breaking", "bad"))
    elif who.traumas:
        told = who.traumas[0].name if len(who.traumas) == 1 else f"{len(who.traumas)} traumas"
        yield line((told, "warn"), secret_if(is_withheld(context.game, who, "traumas")))


@fills(slots.SHEET, 60)
def traumas(context: ViewContext, who: Person) -> Iterator[Row]:
    if not who.in_party:
        return
    name = named(context, who)
    add = Action("a", "add", f"trauma {name}", "form")
    if not who.traumas:
        yield from fact(context, "Traumas", "", [add._replace(key="enter")])
    for place, trauma in enumerate(who.traumas, 1):
        path = f"{name}.traumas.{place}"
        keys = [
            *editing(f"{path}.about", trauma.about, "what it is about"),
            Action("o", "overcome", f"overcome {name} {quoted(trauma.name)}"),
            editing(f"{path}.nightmares", trauma.nightmares)[0]._replace(key="i", label="nightly"),
            editing(f"{path}.name", trauma.name, "rename")[0]._replace(key="R"),
            Action("x", "remove", f"set {name}.traumas-={quoted(trauma.name)}"),
            add,
        ]
        notes = list(trauma.about)
        if trauma.nightmares:
            notes.append("nightly")
        shown = line((trauma.name, "warn"))
        if notes:
            shown = line(shown, (f" ({', '.join(notes)})", "dim"))
        yield from fact(context, "Traumas" if place == 1 else "", shown, keys, f"trauma {place}")
    if who.scars:
        yield from field(context, "Scars", f"{name}.scars", who.scars)


@fills(slots.SHEET, 62)
def bonds(context: ViewContext, who: Person) -> Iterator[Row]:
    if not who.in_party:
        return
    name = named(context, who)
    add = Action("a", "add", f"bond {name}", asks=("note",))
    if not who.bonds:
        yield from fact(context, "Bonds", "", [add._replace(key="enter")])
    for place, bond in enumerate(who.bonds, 1):
        other = context.game.find(Person, bond.person)
        keys = [
            Action("enter", "saved, lost…", f"bond {name} {quoted(bond.name)}"),
            editing(f"{name}.bonds.{place}.note", bond.note, "note")[0]._replace(key="i"),
            *_about_the_other(context, other),
            Action("x", "remove", f"set {name}.bonds-={quoted(bond.name)}"),
            add,
        ]
        state = "" if bond.state == "held" else f" {bond.state}"
        note = f": {bond.note}" if bond.note else ""
        if other and other.gone:
            state += f" ({other.gone})"
        shown = line(bond.name, secret_if(other and other.hidden), (state, "warn"), (f", {bond.kind}{note}", "dim"))
        yield from fact(context, "Bonds" if place == 1 else "", shown, keys, f"bond {place}")
    for label, path, count in ("Memories", "memories", who.memories), ("Hope", "hope", who.hope):
        if count:
            yield from field(context, label, f"{name}.{path}", count)


def _about_the_other(context: ViewContext, other: Person | None) -> Iterator[Action]:
    if not other:
        return
    pane = {"party": slots.PARTY, "npc": slots.WORLD, "foe": slots.FIGHT}[other.side]
    yield Action("g", f"go to {other.name}", sets={"pane": pane.name, "selected": other.id})
    yield Action("R", "rename", f"rename {named(context, other)} ", "edit", value=other.name)


@fills(slots.PERSON_KEYS, 60)
def keys_for_survivors(context: ViewContext, who: Person) -> Iterator[Action]:
    if who.foe or who.paused:
        return
    name = named(context, who)
    yield Action("C", "check…", f"check {name}", "form")
    if who.in_party:
        yield Action("T", "trauma", f"trauma {name}", "form")
        yield Action("b", "bond", f"bond {name}", asks=("note",))
