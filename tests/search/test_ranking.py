"""Floors under the ranking, in Chromium. Every query here is model-written and model-labelled."""

import json
from pathlib import Path

import pytest

from benchmarks.search import Query, answers_to, found_within, read_queries
from helpers import html_of, words_of
from si_faq.digest import load_digest
from si_faq.game.catalogue import load_catalogue
from si_faq.library.addresses import topic_path
from si_faq.search import words

HERE = Path(__file__).parent


def searcher(page, site):
    page.goto((site / "search.html").as_uri())
    page.wait_for_selector("#results[data-query]", state="attached")
    return lambda texts: answers_to(page, texts)


def share(top, asked, answers, kind=None):
    outcomes = found_within(top, asked, answers, kind)
    return sum(outcomes) / len(outcomes)


def test_the_targets_on_the_official_text(official_site, shared, page):
    asked = read_queries(shared / "search/queries.jsonl")
    answers = searcher(page, official_site)([one.query for one in asked])
    assert share(1, asked, answers) >= 0.85
    assert share(3, asked, answers) >= 0.95
    floors = {"typo": 0.95, "partial": 0.95, "nickname": 0.95, "sentence": 0.88, "real": 0.75}
    assert [kind for kind, floor in floors.items() if share(3, asked, answers, kind) < floor] == []
    assert sum(bool(answer.doubt) for answer in answers) / len(answers) <= 0.04


@pytest.mark.parametrize("name", ["queries.jsonl", "held-out.jsonl"])
def test_the_digest_alone_ranks_as_well(digest_site, page, name):
    asked = read_queries(HERE / name)
    answers = searcher(page, digest_site)([one.query for one in asked])
    assert share(1, asked, answers) >= 0.85
    assert share(3, asked, answers) >= 0.95


def test_a_wrong_label_counts_as_a_miss(digest_site, page):
    asked = [Query("durable towns ocean", [name], "keywords") for name in (".7W4GEDD", "blight-card-flip-order")]
    assert found_within(3, asked, searcher(page, digest_site)([one.query for one in asked])) == [True, False]


@pytest.mark.parametrize("site", ["digest_site", "official_site"])
def test_most_questions_that_no_ruling_answers_are_said_to_be_so(request, page, site):
    texts = (HERE / "unanswered.txt").read_text(encoding="utf-8").splitlines()
    answers = searcher(page, request.getfixturevalue(site))(texts)
    assert sum(bool(answer.doubt) for answer in answers) / len(answers) >= 0.75


def test_every_tag_finds_its_page(official_site, shared, page):
    records = json.loads((shared / "faq/faq.json").read_bytes())
    tags = sorted({tag for one in records if one.get("answer") for tag in one["tags"] if tag.strip()})
    assert len(tags) > 800
    answers = dict(zip(tags, searcher(page, official_site)(tags), strict=True))
    paths = {tag: (official_site / topic_path(load_catalogue().topic(tag))).as_uri() for tag in tags}
    assert [tag for tag in tags if paths[tag] not in answers[tag].pages[:3]] == []


def test_every_card_gives_its_rulings_or_says_that_it_has_none(official_site, page):
    links = html_of(official_site / "cards.html").xpath("//*[@id='content']//li/a[contains(@href, 'tags/')]")
    pages = {words_of(html_of(official_site / link.get("href")).find(".//h1")): link.get("href") for link in links}
    assert len(pages) > 450
    silent = 0
    for (name, path), answer in zip(pages.items(), searcher(page, official_site)(list(pages)), strict=True):
        listed = set(html_of(official_site / path).xpath("//@data-ruling"))
        silent += not listed
        # Two cards may share a name, as "Retreat" and "Retreat!" do, so the first hit may be the other's.
        assert listed & set(answer.rulings[:3]) if listed else answer.doubt.startswith("No ruling mentions"), name
    assert silent > 20


def test_no_test_query_is_among_the_digests_wordings(shared):
    files = [shared / "search/queries.jsonl", *HERE.glob("*.jsonl")]
    queries = {tuple(words.words_of(one.query)) for file in files for one in read_queries(file)}
    wordings = [wording for entry in load_digest().entries for wording in entry.also]
    assert [wording for wording in wordings if tuple(words.words_of(wording)) in queries] == []
