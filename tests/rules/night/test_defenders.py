def test_only_the_survivors_at_the_base_are_hit_by_an_overrun(new):
    gm = new("d6", "add Mara,Ben", "npc Amos", "location Pharmacy", "away Scouts Ben to=Pharmacy", "set security=0")
    before = {who: gm[f"{who}.hp"] for who in ("Mara", "Ben", "Amos")}
    gm.do("siege step baseline=20", "set siege.chance=100", "siege")
    assert gm["Mara.hp"] < before["Mara"]
    assert (gm["Ben.hp"], gm["Amos.hp"]) == (before["Ben"], before["Amos"])
