"""What a rule works with: the campaign's things and tables, the dice, the GM, and the ruling being made."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, TypeVar

from pydantic import JsonValue

from gmscreen.rules.kernel.dice.inputs import DiceState, InputNeeded, Inputs, RunOptions, read_face
from gmscreen.rules.kernel.dice.notation import Rolled, roll_notation
from gmscreen.rules.kernel.records.person import Person
from gmscreen.rules.kernel.records.state import State
from gmscreen.rules.kernel.records.things import Id, Named, Singleton, Thing
from gmscreen.rules.kernel.registry.rulebook import Rulebook
from gmscreen.rules.kernel.registry.rules_files import House, RulesFile, RulesLoader
from gmscreen.rules.kernel.time.clock import Clock

from .campaign_access import CampaignAccess
from .matching import match
from .refusal import Forceable, Refusal
from .ruling import Die, Event, Part, Step, Tone
from .signals import Removing
from .text import fold, mentioned, spell

T = TypeVar("T", bound=Thing)
S = TypeVar("S", bound=Singleton)
B = TypeVar("B", bound=RulesFile)
X = TypeVar("X")

MOST_DICE_SHOWN = 12
"""With one sentence. The ruling's steps keep every die."""


class Serial(Singleton):
    noun = "serial"
    last: int = 0


class Last(Singleton):
    """The result of the newest ruling that has one."""

    noun = "last"
    result: Mapping[str, JsonValue] = {}


class DiceRules(RulesFile):
    file, prefix = "common/dice", "table"
    dice: Literal["none", "players", "all"]


class StoppedAtRoll(Exception):
    """A command that was only being previewed came to its first roll. Without odds, that roll is no test."""

    def __init__(self, odds: tuple[Fraction, str] | None = None) -> None:
        self.odds = odds
        """A chance, and the outcome that it is for."""


class Game:
    def __init__(
        self,
        state: State,
        rulebook: Rulebook,
        loader: RulesLoader,
        campaign: CampaignAccess,
        given: RunOptions,
        real_time: int,
    ) -> None:
        self.state, self.rulebook, self.loader, self.campaign = state, rulebook, loader, campaign
        self.core = rulebook.core
        self.inputs = Inputs(given)
        self.real_time = real_time
        """Seconds since 1970 at the table."""
        self.line = ""
        self.rule = ""
        """The rule that a part cites unless it names another."""
        self.force = self.secret = False
        self.about_hidden = False
        """Whether the command is about something hidden. Then only a sentence that names what is in sight is public."""
        self.previewing = False
        """Whether to stop at the first roll with its odds."""
        self.from_a_page = False
        """Whether the command was written in a page. Then it may touch no file."""
        self.waiting = False
        """Whether something that fell due is being applied."""
        self.wait_began = 0
        """The moment from which that wait set out."""
        self.parts: list[Part] = []
        self.unsaid_dice: list[Die] = []
        """Those rolled since the last sentence. The next one takes them."""
        self.value: Any = None
        self.follow_up = ""
        """A command for the screen to begin once this ruling is made."""
        self.all, self.one = state.all, state.one

    # Things and tables

    @property
    def clock(self) -> Clock:
        return self.one(Clock)

    @property
    def now(self) -> int:
        return self.one(Clock).now

    @property
    def day(self) -> int:
        clock = self.one(Clock)
        return clock.day_of(clock.now)

    def rules(self, kind: type[B]) -> B:
        return self.loader.load(kind, self.one(House).rules)

    def find(self, kind: type[T], id: Id | None) -> T | None:
        thing = self.state.find(id) if id else None
        return thing if isinstance(thing, kind) else None

    def name_of(self, id: str) -> str | None:
        thing = self.find(Named, Id(id))
        return thing.name if thing else None

    def add(self, thing: T) -> T:
        if isinstance(thing, Named):
            self.claim_name(thing, thing.name)
            thing.hidden = thing.hidden or self.secret
        serial = self.one(Serial)
        serial.last += 1
        thing.id = Id(f"{thing.noun}:{serial.last}")
        self.state.put(thing.id, thing)
        return thing

    def claim_name(self, thing: Named, name: str) -> None:
        """Refuse a name that this thing cannot have."""
        folded = fold(name)
        if thing.someone and folded in self.campaign.reserved():
            raise Refusal(f"'{name}' is a word that commands use, so it cannot be a name: add a surname or a number.")
        for other in self.all(type(thing)):
            if fold(other.name) == folded and other is not thing:
                raise Refusal(f"There is already a {thing.noun} called {other}: choose another name.")

    def remove(self, thing: Thing) -> None:
        self.emit(Removing(thing))
        self.state.put(thing.id, None)

    def emit(self, signal: X) -> X:
        for listener in self.rulebook.listeners.get(type(signal), ()):
            listener.function(self, signal)
        return signal

    # The ruling

    def say(
        self,
        text: str,
        rule: str = "",
        *,
        tone: Tone = "",
        working: str = "",
        event: Event | None = None,
        public: bool = False,
    ) -> None:
        """Add a sentence for the GM alone: a headline, with its arithmetic as `working`. Name things as `f"{who}"`."""
        if public:
            public = self._may_be_told(text + working)
        clock = self.one(Clock)
        at = clock.now + clock.calendar_shift
        dice, self.unsaid_dice = tuple(self.unsaid_dice[-MOST_DICE_SHOWN:]), []
        self.parts.append(Part(text, rule or self.rule, public, tone, 1, at, working, dice, event))

    def _may_be_told(self, text: str) -> bool:
        named = [thing for id in mentioned(text) if (thing := self.find(Named, Id(id)))]
        if self.secret or any(thing.hidden for thing in named):
            return False
        return bool(named) or self.waiting or not self.about_hidden

    def tell(
        self, text: str, rule: str = "", *, tone: Tone = "", working: str = "", event: Event | None = None
    ) -> None:
        """Add a sentence that the players may read, unless it mentions something hidden."""
        self.say(text, rule, tone=tone, working=working, event=event, public=True)

    def progress(self, done: int = 0, total: int = 0) -> None:
        """Call it at each step of work that can be long. The screen then shows how far it is, and can cancel it."""
        if report := self.inputs.options.progress:
            report(done, total)

    def result(self, **values: JsonValue) -> None:
        """Add to what `last.` reads."""
        self.value = (self.value or {}) | {name.replace("_", "-"): value for name, value in values.items()}
        self.one(Last).result = self.value

    def require(self, condition: object, refusal: str, rule: str = "") -> None:
        """Refuse unless the condition holds or the GM forces it."""
        if not condition and not self.force:
            cited = f" ({rule or self.rule})" if rule or self.rule else ""
            raise Forceable(f"{refusal.removesuffix('.')}{cited}.")

    # Dice and answers

    def roll(
        self,
        sides: int,
        purpose: str,
        who: Person | None = None,
        *,
        secret: bool = False,
        declarable: Iterable[str] = (),
    ) -> int:
        """One die: typed, replayed, from the table or from the screen. With a survivor, it is a player's die."""
        if self.previewing:
            raise StoppedAtRoll
        self.progress()
        inputs = self.inputs
        step = Step("die", spell(purpose), who.name if who else "", sides, 0, "table")
        replayed = inputs.replayed(step)
        if inputs.dice:
            step = step._replace(value=read_face(inputs.dice.popleft(), sides, step.purpose))
        elif replayed and replayed.source == "table":
            step = replayed
        elif not replayed and self._tables_die(who, secret):
            raise InputNeeded(step, f"{step.subject}{': ' if who else ''}{step.purpose}", dict.fromkeys(declarable, ""))
        else:
            face = self.one(DiceState).throw(sides, secret or self.secret or bool(who and who.hidden))
            step = replayed or step._replace(value=face, source="screen")
        inputs.steps.append(step)
        self.unsaid_dice.append(Die(sides, int(step.value)))
        return int(step.value)

    def _tables_die(self, who: Person | None, secret: bool) -> bool:
        if not self.inputs.options.asks or self.inputs.options.rolls_rest:
            return False
        dice = self.rules(DiceRules).dice
        return dice == "all" or (dice == "players" and who is not None and who.in_party and not secret)

    def roll_dice(self, notation: str, purpose: str, who: Person | None = None, *, secret: bool = False) -> Rolled:
        return roll_notation(notation, lambda sides: self.roll(sides, purpose, who, secret=secret))

    def happens(self, percent: int, purpose: str, who: Person | None = None, *, secret: bool = False) -> bool:
        """A percent chance, on d100 at or under it. What is certain either way takes no die."""
        return percent >= 100 or (percent > 0 and self.roll(100, purpose, who, secret=secret) <= percent)

    def pick(self, options: Sequence[X], purpose: str) -> X:
        """A secret draw that is always the screen's: a name, a bit of colour, a random target."""
        step = Step("die", spell(purpose), "", len(options), self.one(DiceState).throw(len(options), True), "screen")
        step = self.inputs.replayed(step) or step
        self.inputs.steps.append(step)
        return options[int(step.value) - 1]

    def stake(self, chance: Callable[[], Fraction], outcome: str = "success") -> None:
        """Say what the roll to come is worth, for `odds`. `attempt` does this by itself."""
        if self.previewing:
            raise StoppedAtRoll((chance(), outcome))

    def declared(self, purpose: str, who: Person | None, outcomes: Sequence[str]) -> str | None:
        """The result that the GM gave in place of dice."""
        step = Step("result", spell(purpose), who.name if who else "", 0, "", "table")
        found = self.inputs.replayed(step)
        if self.inputs.result:
            found = step._replace(value=match(self.inputs.result, outcomes, "result"))
            self.inputs.result = None
        if found:
            self.inputs.steps.append(found)
        return str(found.value) if found else None

    def ask(
        self, prompt: str, choices: Sequence[str] | Mapping[str, str], who: Person | None = None, *, preselect: str = ""
    ) -> str:
        """Ask the GM. The first choice is the default. A mapping says what each choice means."""
        labels = choices if isinstance(choices, Mapping) else dict.fromkeys(choices, "")
        words = list(labels)
        step = Step("answer", " / ".join(words), who.name if who else "", 0, words[0], "table")
        replayed = self.inputs.replayed(step)
        if typed := self.inputs.typed_answer(words):
            step = step._replace(value=typed)
        elif replayed:
            step = replayed
        elif self.inputs.options.asks and not self.previewing:
            raise InputNeeded(
                step, spell(prompt), {word: spell(label) for word, label in labels.items()}, preselect or words[0]
            )
        else:
            step = step._replace(source="default")
        if step.source == "default":
            self.say(f"{prompt} Taken by default: {step.value}.")
        self.inputs.steps.append(step)
        return str(step.value)
