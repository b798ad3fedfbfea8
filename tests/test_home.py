from gmscreen.home import recent, remember


def test_a_recent_campaign_that_cannot_be_looked_at_does_not_take_the_others_with_it(tmp_path):
    (farm := tmp_path / "farm.db").touch()
    remember(farm)
    with next(tmp_path.rglob("recent.txt")).open("a") as listed:
        print(tmp_path / ("x" * 300), file=listed)
    assert recent() == [farm]
