"""Two campaigns with different seeds that get the same public commands and dice. One of them also has secrets."""

from difflib import unified_diff

from gmscreen.exchange.diary.pages import diary_of
from gmscreen.exchange.diary.writing import as_markdown
from gmscreen.rules.common.fights.turns import Fight
from gmscreen.rules.kernel import Person
from gmscreen.rules.kernel.dice.inputs import RunOptions
from gmscreen.rules.night.tonight import Siege
from gmscreen.views.players.printed import public_json, public_text
from gmscreen.views.players.view import players_view
from gmscreen_widgets.players.arranging import players_cards
from tests.driver import Driver

ENDINGS = (
    *("kill", "retire", "absent", "remove", "rename", "hide", "down", "hurt", "infect", "house", "away", "stow"),
    *("fight end", "skirmish end", "run won", "run abandon", "crash", "shamble", "phase", "calm", "drive"),
)
SIZES = (80, 23), (160, 45)


def screen(game, width, height, seat=None):
    return [(each.card.title, each.region, list(each.listing)) for each in players_cards(game, seat, width, height)]


def all_that_players_get(gm):
    game = gm.campaign.game()
    diary = "".join(as_markdown(diary_of(game, for_players=True)))
    return public_text(game), public_json(game), [screen(game, *size) for size in SIZES], diary


def changed_by_the_newest(gm):
    return {change.id for change in gm.campaign.changes_of(gm.campaign.position.head)}


class Twins:
    def __init__(self, folder, core, seed=1, *, sieges=True):
        self.sieges = sieges
        """Whether a siege may be fought. It turns the secret meters into public events."""
        self.plain = Driver.new(folder / "plain.db", core, seed)
        self.secretive = Driver.new(folder / "secretive.db", core, seed + 1)

    def close(self):
        self.plain.campaign.close()
        self.secretive.campaign.close()

    def both(self, line):
        """Whether it was done. What the plain campaign refuses, the other is not asked to do."""
        before = line == "next" and self.seen()[0]
        reply = self.plain.run(line)
        if reply.error:
            return False
        if not self.sieges and Siege.noun in changed_by_the_newest(self.plain):
            self.plain.do("undo")
            return False
        other = self.secretive.campaign.run(line, RunOptions(reply.steps))
        assert not other.error, f"{line}: {other.error}"
        while self._someone_hidden_acts():
            if before:
                assert self.seen()[1] in (before, self.seen()[0])
            self.secretive.do("next")
        plain, secretive = self.seen()
        assert plain == secretive, f"{line}\n{self._difference()}"
        return True

    def each_in_turn(self, lines, *, forcing=False):
        """Returns those that were refused to the last."""
        left = []
        for line in lines:
            heads = {gm: gm.campaign.position.head for gm in (self.plain, self.secretive)}
            if not self.both(line) and not (forcing and self.both(f"{line} force")):
                left.append(line)
            for gm, head in heads.items():
                while line.startswith(ENDINGS) and gm.campaign.position.head > head:
                    gm.do("undo")
        if left != lines:
            return self.each_in_turn(left, forcing=forcing)
        return left if forcing else self.each_in_turn(left, forcing=True)

    def in_secret(self, line):
        self.secretive.run(line)

    def in_secret_and_undone(self, line):
        """Whether it was done. Only the time and the turn order, which the whole table shares, may show it."""
        gm = self.secretive
        game = gm.campaign.game()
        before = players_view(game, 38, 20, rulings=2), diary_of(game, for_players=True)
        if gm.run(f"{line} secret").error:
            return False
        view, diary = players_view(game, 38, 20, rulings=2), diary_of(game, for_players=True)
        shared = changed_by_the_newest(gm)
        if "fight" in shared:
            view = view._replace(turns=before[0].turns)
        if "clock" in shared:
            assert (view.news, diary.days) == (before[0].news, before[1].days), line
        else:
            assert (view, diary) == before, line
        gm.do("undo")
        return True

    def seen(self):
        return [players_view(gm.campaign.game(), 38, 20, rulings=2) for gm in (self.plain, self.secretive)]

    def look_alike(self):
        pairs = zip(all_that_players_get(self.plain), all_that_players_get(self.secretive), strict=True)
        for plain, secretive in pairs:
            assert plain == secretive, self._difference()

    def _difference(self):
        texts = (all_that_players_get(gm) for gm in (self.plain, self.secretive))
        return "\n".join(unified_diff(*(f"{each[0]}\n{each[-1]}".splitlines() for each in texts), n=0, lineterm=""))

    def _someone_hidden_acts(self):
        game = self.secretive.campaign.game()
        who = game.find(Person, game.one(Fight).turn)
        return who and who.hidden
