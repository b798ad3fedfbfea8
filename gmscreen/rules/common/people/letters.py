"""The letter that picks a survivor or a foe on the screen. It stays theirs for as long as they are in play."""

from string import ascii_lowercase

from gmscreen.rules.kernel import Game, Person, Refusal, fold, writable

HIDES_THE_SCREEN = "z"
"""No foe has this letter."""
RARE_INITIALS = "xquyvwoif"
COMMON_INITIALS = "hpgntkrlebdcsjma"
"""In both, those that begin the fewest given names come first."""


def give_letter(game: Game, who: Person) -> None:
    """Give the best letter that is free. If none is, a foe goes without, and a survivor takes the newest foe's."""
    holders = [other for other in game.all(Person) if other.letter and not other.gone and other is not who]
    taken = {other.letter for other in holders}
    who.letter = next((letter for letter in _best_first(who) if letter not in taken), "")
    foes = [other for other in holders if other.foe]
    if foes and not who.letter and not who.foe:
        who.letter = foes[-1].letter
        foes[-1].letter = ""


def has_a_fit_letter(who: Person) -> bool:
    return bool(who.letter) and not (who.foe and who.letter == HIDES_THE_SCREEN)


def _best_first(who: Person) -> str:
    """A survivor wants a letter of their name. A foe takes one that a later survivor is unlikely to want."""
    own = "".join(letter for letter in fold(who.name) if letter in ascii_lowercase)
    if not who.foe:
        return own + ascii_lowercase
    if own and own[0] in RARE_INITIALS:
        return own[0] + RARE_INITIALS + COMMON_INITIALS
    return RARE_INITIALS + COMMON_INITIALS


@writable(Person)
def set_letter(game: Game, who: Person, value: str) -> None:
    letter = value.lower()
    if len(letter) != 1 or letter not in ascii_lowercase:
        raise Refusal(f"A survivor's letter is one of a to z, not '{value[:80]}'.")
    if who.foe and letter == HIDES_THE_SCREEN:
        raise Refusal(f"The key {letter} hides the screen: give {who} another letter.")
    old_letter = who.letter
    who.letter = letter
    for other in game.all(Person):
        if other.letter == letter and other is not who:
            other.letter = old_letter
            if not has_a_fit_letter(other):
                give_letter(game, other)
