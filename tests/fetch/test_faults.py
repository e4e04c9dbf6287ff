"""Nothing that Querki sends in trouble is stored as content, or taken for a deletion."""

import pytest

from fetch import stand_in
from fetch.space import WARNING, para, ruling
from fetch.stand_in import blocked, cut_off, cut_off_unannounced, empty, showing, slow_render, status

FAULTS = {
    "lantern-3": (status(500), "HTTP 500"),
    "lantern-5": (status(429), "HTTP 429"),
    "lantern-7": (stand_in.trickle, "timed out"),
    "lantern-9": (cut_off_unannounced, "cut off"),
    "lantern-11": (slow_render, "warning"),
    "lantern-13": (empty, "empty page"),
    "lantern-15": (blocked, "redirects"),
}


def test_passing_faults_are_retried(newcomer, server, first):
    faults = (
        status(500), status(429), stand_in.stall, stand_in.hang_up, cut_off, cut_off_unannounced, stand_in.endless,
        slow_render, showing(para("Syntax error in the page")), lambda handler: handler.reply(200, b"Proxy sign-in"),
    )  # fmt: skip
    names = ("/robots.txt", "Question", ".9zz2", "lantern-3", "/store/u/lamp.png", "Setup", ".9zz4", "Knots", ".9zz6")
    for name, fault in zip((*names, "wick-errata"), faults, strict=True):
        server.fail(name, fault, times=1)
    newcomer.fetch(timeout=1)
    assert newcomer.content == first.content
    assert all(server.counts[name] >= 2 for name in names)


def test_an_entry_that_fails_keeps_its_old_text_and_is_reported(user, space, server):
    before = user.items
    for name, (fault, _) in FAULTS.items():
        space[name].html = para(f"New words for {name}.")
        server.fail(name, fault)
    space["lantern-17"].html = para("This one gets through.")
    complaints = user.fetch(fails=True, timeout=0.4).stderr.splitlines()
    for name, (_, reason) in FAULTS.items():
        assert any(line.startswith(f"  {name}: ") and reason in line for line in complaints), complaints
        assert user.items[name] == before[name]
    assert user.items["lantern-17"]["answer"] == ["This one gets through."]
    server.mend()
    assert f"Edited ({len(FAULTS)}):" in user.fetch().stdout


def test_an_endless_body_is_cut_short_before_the_time_out(user, server):
    server.fail("Knots", stand_in.endless)
    assert "Knots: the reply is over 20 MB" in user.fetch(fails=True).stderr


def test_a_new_or_renamed_entry_whose_page_fails_is_not_lost(user, space, server):
    space.things.append(ruling(41, tags=("A", "B", "C", "D", "E")))
    space["unlisted"].id, space["lantern-3"].id = "still-unlisted", "third"
    for name in ("lantern-41", "still-unlisted", "third"):
        server.fail(name, empty)
    assert "its listing's copy is stored" in user.fetch(fails=True).stderr
    assert (user.items["lantern-41"]["more_tags"], user.items["lantern-41"]["modified"]) == (1, None)
    assert user.items["third"]["modified"]
    assert "unlisted" in user.items
    server.mend()
    user.fetch()
    assert (len(user.items["lantern-41"]["tags"]), user.items["still-unlisted"]["aliases"]) == (5, ["unlisted"])
    assert user.snapshot["history"] == []


def test_dead_links_are_noted_once_and_cost_one_request_after(user, space, server):
    space["lantern-3"].html = para('See <a href=".8gone">this</a> and <a href="No-such-name">that</a>.')
    messages = user.fetch().stderr
    assert "lantern-3 links to .8gone, which" in messages
    assert user.snapshot["dead_ends"] == {".8gone": "missing", "no-such-name": "missing"}
    assert user.items.keys() == {thing.id for thing in space.things}
    space["Knots"].oid = ".8gone"
    assert "links to" not in user.fetch().stderr
    assert (user.items["Knots"]["aliases"], server.counts["No-such-name"]) == ([".8gone"], 1)


@pytest.mark.parametrize(
    ("fault", "message"), [(blocked, "blocked"), (empty, "No rulings could be read")], ids=["blocked", "private"]
)
def test_a_closed_space_changes_nothing(user, server, fault, message):
    before = user.file.read_bytes()
    server.fault_for = lambda name: None if name.startswith("/") else fault
    assert message in user.fetch("--allow-removals", fails=True).stderr
    assert user.file.read_bytes() == before
    assert "/" not in server.counts
    assert len(server.requests) <= 60
    server.mend()
    assert "No changes." in user.fetch().stdout


def test_an_outage_stops_the_fetch_and_it_resumes_later(newcomer, server, first):
    server.fault_for = lambda _: blocked if len(server.requests) > 20 else None
    assert "3 pages in a row" in newcomer.fetch(fails=True).stderr
    assert (len(server.requests), newcomer.file.exists()) == (24, False)
    read = {request.name for request in server.requests[1:20]}
    server.mend()
    newcomer.fetch()
    assert (newcomer.content, read & server.counts.keys()) == (first.content, set())


def test_without_the_index_the_listings_give_every_listed_entry(newcomer, space, first):
    space.bodies["Question"] = ""
    assert "Using the category listings" in newcomer.fetch().stderr
    assert newcomer.items == {name: item for name, item in first.items.items() if name != "unlisted"}


def test_an_index_of_another_shape_still_leads_to_unlisted_entries(newcomer, space, first):
    space.bodies["Question"] = space.index().replace("Things that use", "All of").replace(' class="_bullet"', "")
    for thing in space.things:
        thing.category = f"Ship {thing.category}"
    newcomer.fetch()
    assert newcomer.items.keys() == first.items.keys()


@pytest.mark.parametrize("trouble", ["warning", "paged", "short"])
def test_a_doubtful_index_removes_nothing(user, space, trouble):
    before = user.items
    space.remove("lantern-3", "wick-errata")
    space.bodies["Question"] = {
        "warning": space.index() + WARNING,
        "paged": space.index() + '<a class="btn _qlInvoke" data-ql="x">More</a>',
        "short": space.index(without=[f"lantern-{number}" for number in range(20)]),
    }[trouble]
    user.fetch("--allow-removals", fails=True)
    assert user.items == before


@pytest.mark.parametrize("fault", [slow_render, empty, cut_off_unannounced])
def test_an_erratum_goes_only_when_every_listing_was_read(user, space, server, fault):
    space.remove("wick-errata")
    server.fail("Power Cards", fault)
    assert "the listing of Power Cards: " in user.fetch(fails=True).stderr
    assert {"wick-errata", ".8ee1"} <= user.items.keys()
    assert not user.snapshot["errata_complete"]
    assert len(server.requests) < 35
    server.mend()
    assert user.fetch().stdout.startswith("Removed (1):\n  wick-errata")
    assert user.snapshot["errata_complete"]


def test_a_category_that_never_had_a_listing_is_read_page_by_page(newcomer, space, server):
    space["unlisted"].category = "Shelved"
    server.fail("unlisted", empty)
    assert "unlisted: Querki sent an empty page; it is not stored yet" in newcomer.fetch(fails=True).stderr
    server.mend()
    assert "The listing of Shelved shows none of its entries" in newcomer.fetch().stderr
    assert not newcomer.snapshot["errata_complete"]
    server.fail("unlisted", empty, times=1)
    newcomer.fetch(fails=True)
    assert "No changes." in newcomer.fetch().stdout


def test_an_erratum_that_moves_to_a_category_of_its_own_is_followed(user, space):
    space["wick-errata"].category = "Wicks"
    assert user.fetch().stdout.startswith("Updated (1):\n  wick-errata")


def test_dropping_over_5_percent_needs_consent(user, space):
    space.remove("lantern-3", "lantern-5", "lantern-7")
    space["lantern-9"].html = para("Edited meanwhile.")
    assert "--allow-removals" in user.fetch(fails=True).stderr
    assert (len(user.snapshot["rulings"]), user.items["lantern-9"]["answer"]) == (41, ["Edited meanwhile."])
    assert "Removed (3):" in user.fetch("--allow-removals").stdout
    assert len(user.snapshot["rulings"]) == 38
