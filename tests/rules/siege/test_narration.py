"""The narrator's lines: each fits what happened, and comes once."""

import re

import pytest

from gmscreen.rules.siege.scenes.prompts import all_scenes
from gmscreen_data import read

pytestmark = pytest.mark.rule("siege.prompts")
WORDS = read("siege/narration")
KINDS = read("common/descriptions")["descriptions"]


def has_one(said, lines, **names):
    return any(line.format(**names) in said for line in lines)


def test_the_story_opens_by_its_setting_with_a_broadcast(new):
    said = new("siege").do("begin setting=rural")
    assert has_one(said, WORDS["openings"]["rural"])
    assert has_one(said, WORDS["broadcasts"]["orders"]["radio"])


@pytest.mark.parametrize(("radios", "heard"), [(0, "silence"), (1, "radio")])
def test_after_the_mains_fail_only_a_radio_brings_broadcasts(duo, radios, heard):
    gm = duo(f"set day=9 world.begun=true world.mains=false stock.radio={radios}")
    assert has_one(gm.do("step weather force"), WORDS["broadcasts"]["static"][heard])


def test_a_trip_describes_the_place_and_its_dead(duo):
    others = [key for key in read("siege/scenes")["encounters"] if key != "walkers"]
    gm = duo("location Pharmacy", *(f"house siege.encounters.{key}.from-day=99" for key in others))
    said = gm.do("scavenge Ana Pharmacy dice=1")
    assert all(has_one(said, KINDS["clinic"][part]) for part in ("sights", "rooms", "zombies"))


@pytest.mark.parametrize(("morale", "voice"), [(90, "glad"), (30, "sour")])
def test_a_companion_speaks_by_trait_and_morale(duo, morale, voice):
    gm = duo(f"set Ben.traits=Brave Ben.morale={morale}")
    assert has_one(gm.do("talk Ana Ben"), WORDS["remarks"]["natures"]["brave"][voice])


def test_a_strangers_plea_follows_their_goal(duo):
    gm = duo("neighbour Pruitt", 'set Pruitt.goal="reach the coast"')
    assert has_one(gm.do("crisis desperate-survivor"), WORDS["pleas"]["coast"])


def test_a_scene_that_comes_again_is_told_another_way(duo):
    gm = duo()
    tellings = read("siege/scenes")["scenes"]["salvage"]["tellings"]
    said = " ".join(gm.do("crisis salvage") for _ in tellings)
    assert [said.count(telling) for telling in tellings] == [1] * len(tellings)


def test_every_scene_has_words_with_nothing_left_to_fill_in(duo):
    gm = duo()
    for key, scene in all_scenes(gm.campaign.game()).items():
        assert bool(scene.tellings) == ("{telling}" in scene.text), key
        assert "{" not in gm.do(f"crisis {key} who=Ben"), key
        gm.do("undo")


def test_a_lesson_shows_the_gm_its_question_and_which_answer_is_right(duo):
    gm = duo("set Ben.skills.gardening=learned")
    screen = " ".join(gm.press(":", *"mentor Ben Ana gardening", "enter", size=(200, 55)).split())
    [lesson] = [each for each in read("siege/lessons")["lessons"]["gardening"] if each["asks"] in screen]
    letters = re.findall(rf"([abc])\) {lesson['answers'][0]}", screen)
    assert (len(letters), len(set(letters))) == (2, 1)


def test_a_wrong_answer_is_put_right(duo):
    said = duo("set Ben.skills.gardening=learned").do("mentor Ben Ana gardening answer=failed")
    [lesson] = [each for each in read("siege/lessons")["lessons"]["gardening"] if each["asks"] in said]
    assert f"No. {lesson['answers'][0]}. {lesson['why']}" in said


def test_the_ending_remembers_a_death_and_a_low_road_but_no_secret(duo):
    gm = duo(
        "add Cy", "add Dee secret", "set day=3", "crisis faint-signal", "choose 2", "set day=5", "kill Cy", "kill Dee"
    )
    said = gm.do("kill Ana")
    assert has_one(said, WORDS["flashbacks"]["death"], day=5, what="Cy")
    assert ("Day 3" in said, "A faint signal" in said) == (True, True)
    assert not has_one(said, WORDS["flashbacks"]["death"], day=5, what="Dee")
