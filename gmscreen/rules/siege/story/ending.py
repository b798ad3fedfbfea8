"""How the story ends: victory, death, who stays, and the diary of it."""

from collections.abc import Sequence

from gmscreen.rules.common.people.roster import end
from gmscreen.rules.common.prompts.drawing import draw_line, fill
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Event, Game, Gone, Tone, command, listed, on, readable
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.night.base import security_tier
from gmscreen.rules.siege.day.today import game_day, marked
from gmscreen.rules.siege.food.pantry import needs, supply
from gmscreen.rules.siege.health.incapacitation import drop_scenes
from gmscreen.rules.siege.items.gear import receive
from gmscreen.rules.siege.scenes.prompts import Prompt, raise_scene
from gmscreen.rules.siege.survivors.badges import award_earned_badges, badges
from gmscreen.rules.siege.survivors.energy import cap, restore
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet, companions, humans, survivors
from gmscreen.rules.siege.survivors.stress import dispirited, followers, mood, shift_morale, shift_stress
from gmscreen.rules.siege.world import World

from .diary import DiaryPage, write_in_diary
from .memories import tell_flashbacks, tell_last_thought
from .narration import GLAD
from .numbers import Narration

RULE = "siege.ending"


def _summary(game: Game) -> None:
    for who in [who for who in game.all(Sheet) if who.player]:
        learned = listed(skill.name for skill in who.skills.values() if skill.level == "learned") or "no skill"
        facts = f"PE {who.pe}, stress {who.stress}, learned {learned}"
        if who.virtues or who.afflictions:
            facts += f"; {listed((*who.virtues, *who.afflictions))}"
        game.tell(f"{who}: {facts}.", RULE)
    game.tell(f"Badges: {listed(badges(game), most=40) or 'none'}.", RULE)
    if any(project.kind == "food-forest" and project.progress for project in game.all(Project)):
        game.tell("A food forest is planted, for whoever is here in ten years.", RULE, tone="good")


def _tell_of(game: Game, who: Sheet, lines: Sequence[str], tone: Tone = "") -> None:
    game.tell(fill(draw_line(game, "the ending", lines), who=who), RULE, tone=tone)


def win(game: Game) -> None:
    end_in_victory(game, draw_line(game, "the ending", game.rules(Narration).endings.victory))
    raise_scene(game, "victory", RULE)


def end_in_victory(game: Game, epilogue: str) -> None:
    world = game.one(World)
    rules = game.rules(SurvivorRules).morale
    world.ending = "victory"
    endings = game.rules(Narration).endings
    world.epilogue = epilogue
    game.tell(world.epilogue, RULE, tone="good", event=Event("ending", outcome="victory"))
    write_in_diary(game, world.epilogue)
    for who in companions(game):
        if who.morale - rules.affliction_weighs * len(who.afflictions) < rules.leaves_below:
            _tell_of(game, who, endings.leaves)
            end(game, who, "left", "", RULE)
        elif mood(game, who) in GLAD:
            _tell_of(game, who, endings.stays_glad)
        else:
            _tell_of(game, who, endings.stays)
    tell_flashbacks(game)
    award_earned_badges(game)
    _summary(game)


def tone_of_the_epilogue(game: Game) -> str:
    left = followers(game) or survivors(game)
    if not humans(game):
        return "tragic"
    fed = all(supply(game, staple) >= amount for staple, amount in needs(game, survivors(game)).items())
    secure = security_tier(game) != "vulnerable"
    in_good_heart = len([who for who in left if dispirited(game, who)]) < len(left) / 2
    strengths = [fed, secure, in_good_heart]
    if all(strengths) and marked(game, "sacrifice"):
        return "hopeful"
    if strengths.count(True) < 2:
        return "tragic"
    return "grim"


@on(Gone, order=30)
def the_leader_is_succeeded(game: Game, event: Gone) -> None:
    """Before grief has moved anyone's morale, since that is what each felt for the dead."""
    world = game.one(World)
    who = game.find(Sheet, event.who.id)
    if not who or not who.in_party:
        return
    write_in_diary(game, f"{who} {'died' if who.gone == 'dead' else who.gone}.")
    players = [other for other in game.all(Sheet) if other.player and other.in_party and not other.gone]
    if players and world.leader == who.id:
        world.leader = players[0].id
        game.tell(f"{players[0]} leads now.", "siege.players")
    elif who.player and not players and world.ending == "none":
        _lose(game, who)


def _lose(game: Game, last: Sheet) -> None:
    world = game.one(World)
    tone = tone_of_the_epilogue(game)
    name = "the one they lost" if last.hidden else f"{last}"  # The players read the stored epilogue.
    endings = game.rules(Narration).endings
    if not humans(game):
        tell_last_thought(game)
    if last.gone == "dead":
        _tell_of(game, last, endings.dies, "bad")
    elif last.gone == "turned":
        _tell_of(game, last, endings.turns, "bad")
    lines = getattr(endings, tone) if humans(game) else endings.nobody
    epilogue = fill(draw_line(game, "the epilogue", lines), who=name)
    world.ending = "death"
    world.epilogue = spell(epilogue)
    game.tell(f"The story ends on Day {game_day(game)}.", RULE, tone="bad")
    game.tell(epilogue, RULE, tone="bad", working=f"the epilogue is {tone}", event=Event("ending", outcome="death"))
    write_in_diary(game, epilogue)
    game.result(epilogue=tone)
    for who in companions(game):
        if mood(game, who) == "high":
            _tell_of(game, who, endings.grieves)
        elif dispirited(game, who):
            _tell_of(game, who, endings.relieved)
        else:
            _tell_of(game, who, endings.numb)
    if humans(game):
        tell_flashbacks(game)
    for prompt in game.all(Prompt):
        game.remove(prompt)
    _summary(game)


@readable()
def get_ending(game: Game) -> str:
    return game.one(World).ending


@command("playon", rule=RULE)
def playon(game: Game) -> None:
    """Go on after a victory, rested and resupplied: to gather survivors, and find land for a homestead."""
    world = game.one(World)
    days = game.rules(SurvivorRules).start.days_of_rations
    game.require(world.ending == "victory", "Only a victory can be played on from. After a death, `add` a new leader")
    world.ending = "none"
    world.played_on = True
    for prompt in [prompt for prompt in game.all(Prompt) if prompt.scene == "victory"]:
        game.remove(prompt)
    game.tell("The new aim: gather who is left, and find land that can feed them.", RULE)
    game.say("`scout` now looks for land.", "siege.homestead", event=Event("reminder"))
    receive(game, {staple: amount * days for staple, amount in needs(game, survivors(game)).items()}, rule=RULE)
    for who in survivors(game):
        who.nourishment = "well-fed"
        restore(game, who, cap(game, who), "recovery")


@command("diary", rule=RULE, effect="question")
def diary(game: Game) -> None:
    """Tell the story so far, day by day."""
    game.value = [{"day": page.day, "lines": list(page.lines)} for page in game.all(DiaryPage)]
    for page in game.all(DiaryPage):
        game.tell(f"Day {page.day}: {' '.join(page.lines)}")
    _summary(game)


@on(Gone, order=40)
def grief(game: Game, event: Gone) -> None:
    rules = game.rules(SurvivorRules).incapacitation
    dead = game.find(Sheet, event.who.id)
    if not dead or not dead.in_party:
        return
    drop_scenes(game, dead, urgent_only=False)
    if dead.gone in ("dead", "turned"):
        shift_morale(game, followers(game), -rules.death_morale, f"the death of {dead}", setback=True)
        for who in humans(game):
            if who.player:
                shift_stress(game, who, rules.death_stress, f"the death of {dead}")
