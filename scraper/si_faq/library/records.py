"""What pages, search and the offline editions are made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from si_faq.digest import Level
from si_faq.game.catalogue import Topic
from si_faq.library.addresses import Resolver
from si_faq.model import Faq, Item, ItemKind


@dataclass(frozen=True, slots=True, eq=False)
class Shown:
    """A ruling, erratum or article as the site shows it. In its HTML, a link that starts with `~/` is to this site."""

    item: Item
    kind: ItemKind
    path: str
    label: str
    """HTML for a row: the digest's short question where there is one."""
    title: str
    """HTML of the question or title as its source has it."""
    html: str
    """The cross-linked answer."""
    category: str | None
    products: tuple[str, ...]
    tags: tuple[Topic, ...]
    mentions: tuple[Topic, ...]
    """Named in the question or the answer."""
    about: tuple[tuple[Topic, ...], ...]
    """One of each group must be in play for this to come up. Empty for a general rule."""
    levels: Mapping[Topic, Level]
    also: tuple[str, ...]
    """The digest's other wordings, for search."""
    links: tuple[str, ...]
    """Paths that the source's own links lead to."""
    modified: datetime | None

    @property
    def subjects(self) -> tuple[Topic, ...]:
        return tuple(dict.fromkeys(topic for group in self.about for topic in group))

    @property
    def flags(self) -> tuple[str, ...]:
        return tuple(_FLAGS[topic.name] for topic in self.tags if topic.name in _FLAGS)


_FLAGS = {"Changed rulings": "Changed ruling", "Rulings Under Examination": "Under examination"}


@dataclass(frozen=True, slots=True)
class Library:
    faq: Faq
    shown: tuple[Shown, ...]
    topics: Mapping[str, Topic]
    """By name: every topic that has a page. That is each component of the game, and each rule term in use."""
    categories: tuple[str, ...]
    products: tuple[str, ...]
    resolver: Resolver
    images: Mapping[str, bytes]
    """By path on the site."""

    def of_kind(self, kind: ItemKind) -> list[Shown]:
        return [shown for shown in self.shown if shown.kind == kind]

    def holder(self, topic: Topic) -> Topic:
        """The spirit that owns a topic, or else the topic itself."""
        return self.topics[topic.owner] if topic.owner else topic

    @property
    def has_official_text(self) -> bool:
        return any(shown.item.official for shown in self.shown) or bool(self.faq.history)

    @property
    def as_of(self) -> datetime | None:
        """How fresh the rulings are. Never the time of the build, so that the same input gives the same bytes."""
        return self.faq.fetched or max(filter(None, (shown.modified for shown in self.shown)), default=None)
