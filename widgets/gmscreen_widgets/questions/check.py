"""A choice within a check or an attack, where one key gives advantage or disadvantage."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from gmscreen.campaign import Campaign
from gmscreen.commands.parsing.parser import Call, parse
from gmscreen.commands.parsing.signature import Parameter
from gmscreen.commands.parsing.values import read_values
from gmscreen.commands.parsing.writing import with_argument
from gmscreen.rules.kernel import Person, Refusal
from gmscreen.views.gritty.edges import may_apply
from gmscreen.views.lines import Line, fitted, line, width_of
from gmscreen_widgets.controls.buttons import Button, ButtonRow, key_button, one_row

from .choice import Choice
from .command_line import odds_of
from .question import Question

EDGES = {"+": ("adv", "advantage"), "-": ("dis", "disadvantage")}
"""By key, the command's flag and its name."""
MOST_DESCRIBED = 6


def takes_an_edge(call: Call) -> bool:
    return "adv" in (each.name for each in call.parameters)


class CheckChoice(Question):
    def __init__(
        self,
        choice: Choice,
        campaign: Campaign,
        call: Call,
        parameter: Parameter,
        answered: Callable[[Sequence[str], Call], None],
    ) -> None:
        self.choice, self.campaign, self.call, self.parameter = choice, campaign, call, parameter
        self.flags = {each.name: each for each in call.parameters if each.style == "flag"}
        self.chosen = ""
        choice.picked = lambda words: answered(words, self._with_edge())

    def _with_edge(self) -> Call:
        if not self.chosen:
            return self.call
        flag = self.flags[EDGES[self.chosen][0]]
        return parse(self.campaign.game(), with_argument(self.call, flag, ["yes"]))

    def _settled(self) -> bool:
        """Whether an earlier question has given the edge."""
        return any(self.flags[flag] in self.call.words for flag, _ in EDGES.values())

    def key(self, key: str) -> None:
        if key in EDGES and not self._settled():
            self.chosen = "" if key == self.chosen else key
        else:
            self.choice.key(key)

    def answers_to(self, key: str) -> bool:
        return self.choice.answers_to(key)

    def _people(self) -> list[Person]:
        """Whoever makes the roll or, while that is the question, all who might."""
        game, first = self.campaign.game(), self.call.parameters[0]
        names = self.call.words.get(first)
        if names is None:
            few = len(self.choice.words) <= MOST_DESCRIBED
            wanted = self.choice.words if few else [self.choice.current]
            return [who for who in game.all(Person) if who.name in wanted]
        with suppress(Refusal):
            return [who for who in read_values(game, first, names[0]) if isinstance(who, Person)][:MOST_DESCRIBED]
        return []

    def _odds(self) -> Line:
        return odds_of(self.campaign, with_argument(self._with_edge(), self.parameter, [self.choice.current]))

    def rows(self, width: int) -> list[ButtonRow]:
        rows = self.choice.rows(width)
        for spans in may_apply(self.campaign.game(), self._people()):
            rows.append([Button(fitted(spans, min(width, width_of(spans))))])
        return rows

    def key_bar(self, width: int) -> ButtonRow:
        enter, *others = self.choice.own_keys(width)
        edges = []
        for key, (_, name) in EDGES.items():
            if key == self.chosen:
                edges.append(Button(line((f"{key} ", "key"), (f"✓{name}", "selected")), key))
            elif not self._settled():
                edges.append(key_button(key, name))
        end = [Button(odds)] if (odds := self._odds()) else []
        return one_row([enter, *edges, *others], width, [*end, key_button("escape", "cancel")])
