"""One item from all of its copies, whatever order they come in."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from si_faq.digest import Digest, Entry
from si_faq.errors import Notify
from si_faq.game.catalogue import load_catalogue
from si_faq.identity import fingerprint, id_key, slugify
from si_faq.markup import plain
from si_faq.model import Article, Erratum, Item, Ruling, kind_of, text_of, title_of
from si_faq.sources.copies import Copy, IdTrust

_LINK = re.compile(r"(?<!\\)\]\(")
_STEP = re.compile(r"^ *\d+\. ", re.M)
_OTHER_MARKUP = re.compile(r"(?<!\\)[*|<]|^ *- |^#", re.M)
# A sign or a decimal point changes a rule; other punctuation and spacing vary with how a page was saved.
_WORDING = re.compile(r"[^\W_]+|(?<!\w)[+-](?=\d)|(?<=\d)[./](?=\d)")


def wording(markdown: str) -> str:
    """What two copies of a text share if only markup, list markers and typography differ."""
    return "".join(_WORDING.findall(plain(markdown).casefold()))


def merge(copies: Iterable[Copy], digest: Digest, notify: Notify) -> list[Item]:
    notices: list[str] = []
    items = [_merge_group(group, digest, notices) for group in _groups(list(copies), digest)]
    for notice in sorted(set(notices)):
        notify(notice)
    return sorted(items, key=lambda item: (item.id.casefold(), item.id))


def digest_entry(item: Item, digest: Digest) -> Entry | None:
    entry = digest.entry_for(item)
    return entry if entry and entry.kind == kind_of(item) else None


def _keys(item: Item, digest: Digest) -> Iterator[str]:
    entry = digest_entry(item, digest)
    ids = (item.id, *item.aliases, *((entry.id, *entry.aliases) if entry else ()))
    yield from (id_key(name) for name in ids if name)
    # The digest's short questions are not the FAQ's, and two of them may read alike.
    if item.official or not item.id:
        yield _made_up_id(item)


def _made_up_id(item: Item) -> str:
    return f"q-{fingerprint(title_of(item))}"


def _groups(copies: list[Copy], digest: Digest) -> Iterable[list[Copy]]:
    """Copies that share an id or a fingerprint, directly or through others."""
    leaders = list(range(len(copies)))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    first_with: dict[tuple[str, str], int] = {}
    for index, copy in enumerate(copies):
        for key in _keys(copy.item, digest):
            leaders[leader(index)] = leader(first_with.setdefault((kind_of(copy.item), key), index))
    groups = defaultdict(list)
    for index, copy in enumerate(copies):
        groups[leader(index)].append(copy)
    return groups.values()


def _rank(copy: Copy) -> tuple[Any, ...]:
    """The best copy sorts first."""
    item, words = copy.item, plain(text_of(copy.item))
    modified, tag_count = (None, 0) if isinstance(item, Article) else (item.modified, len(item.tags) + item.more_tags)
    age = datetime.max - (modified or datetime.min)
    return not item.official, age, -tag_count, -len(words), words.casefold(), not copy.fetched, repr(item), copy.origin


def _merge_group(group: list[Copy], digest: Digest, notices: list[str]) -> Item:
    ranked = sorted(group, key=_rank) if len(group) > 1 else group
    best = ranked[0]
    changes = _identity(ranked, digest)
    peers = [copy for copy in ranked if copy.item.official == best.item.official]
    if len(peers) > 1:
        title, text = (_richest([part(copy.item) for copy in peers]) for part in (title_of, text_of))
        changes |= (
            {"question": title, "answer": text} if isinstance(best.item, Ruling) else {"title": title, "text": text}
        )
        for copy in peers[1:]:
            if (wording(title_of(copy.item)), wording(text_of(copy.item))) != (wording(title), wording(text)):
                notices.append(
                    f"{changes['id']}: the text in {copy.origin} differs from that in {best.origin}, which is used."
                )
    if not isinstance(best.item, Article):
        changes |= _facts(ranked)
    return replace(best.item, **changes)


def _richest(texts: Sequence[str]) -> str:
    """Of the texts that agree with the first, the one that kept most of its links, step numbers and emphasis."""

    def richness(text: str) -> tuple[int, ...]:
        links, steps = len(_LINK.findall(text)), len(_STEP.findall(text))
        return bool(links) + bool(steps), links, steps, len(_OTHER_MARKUP.findall(text))

    words = wording(texts[0])
    return max((text for text in texts if wording(text) == words), key=richness)


def _identity(ranked: list[Copy], digest: Digest) -> dict[str, Any]:
    entries = [entry for copy in ranked if (entry := digest_entry(copy.item, digest))]

    def trust(copy: Copy) -> tuple[IdTrust, bool]:
        return IdTrust.MADE_UP if re.fullmatch("q-[0-9a-f]{12}", copy.item.id) else copy.trust, copy.fetched

    ids = [entry.id for entry in entries] + [copy.item.id for copy in sorted(ranked, key=trust, reverse=True)]
    chosen = next(filter(None, ids), None) or _made_up_id(ranked[0].item)
    ids += [name for known in (*entries, *(copy.item for copy in ranked)) for name in known.aliases]
    others = {id_key(name): name for name in reversed(ids) if name and id_key(name) != id_key(chosen)}
    live_ids = [copy.item.id for copy in ranked if copy.fetched] + [copy.item.live_id for copy in ranked]
    live_id = next(filter(None, live_ids), chosen)
    return {
        "id": chosen,
        "aliases": tuple(others[key] for key in sorted(others)),
        "live_id": live_id if id_key(live_id) != id_key(chosen) else None,
    }


def _facts(ranked: list[Copy]) -> dict[str, Any]:
    items = [copy.item for copy in ranked if not isinstance(copy.item, Article)]

    def first(field: str) -> Any:
        return next(filter(None, (getattr(item, field) for item in items)), None)

    on_products = tuple(sorted({copy.on_product for copy in ranked if copy.on_product}))
    stated = next((item for item in items if item.products), None)
    products = stated.products if stated else ()
    if not (stated and stated.official and stated.modified):  # Only a dated list can show a listing to be outdated.
        products += tuple(name for name in on_products if slugify(name) not in map(slugify, products))
    tags, more_tags = _tags(items)
    own = "created" if isinstance(items[0], Ruling) else "printings"
    return {
        "category": first("category"),
        "tags": tags,
        "more_tags": more_tags,
        "products": products,
        "discussion": tuple(dict.fromkeys(address for item in items for address in item.discussion)),
        own: first(own),
    }


def _tags(items: list[Ruling | Erratum]) -> tuple[tuple[str, ...], int]:
    """The newest complete list; failing that, all that the cut-off lists show."""
    # An undated copy with no tags at all has only lost its tag line.
    complete = next((item for item in items if not item.more_tags and (item.tags or item.modified)), None)
    if complete or len(items) == 1:
        return (complete or items[0]).tags, (complete or items[0]).more_tags
    united: dict[object, str] = {}
    for tag in (tag for item in items for tag in item.tags):
        united.setdefault(load_catalogue().find(tag) or tag, tag)
    return tuple(united.values()), max(0, max(len(item.tags) + item.more_tags for item in items) - len(united))
