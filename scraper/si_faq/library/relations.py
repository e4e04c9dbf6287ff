"""How rulings bear on names and on each other."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from itertools import permutations
from typing import TypeVar

from si_faq.game.catalogue import Topic
from si_faq.library.records import Library, Shown

K = TypeVar("K", bound=Hashable)

PICKABLE = ("spirit", "adversary", "scenario")
_RELATED = 5
# A name with more rulings than this says little about any two of them, and comparing them all grows as a square.
_COMMON = 60


def grouped(shown: Iterable[Shown], keys: Callable[[Shown], Iterable[K]]) -> dict[K, list[Shown]]:
    groups: dict[K, list[Shown]] = defaultdict(list)
    for one in shown:
        for key in dict.fromkeys(keys(one)):
            groups[key].append(one)
    return groups


class Relations:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.about = self._by_topic(lambda shown: shown.subjects)
        self.tagged = self._by_topic(lambda shown: shown.tags)
        self.mentioning = self._by_topic(lambda shown: shown.mentions)
        self.backlinks = grouped(library.shown, lambda shown: (path for path in shown.links if path != shown.path))
        self.pairings: dict[Topic, dict[Topic, list[Shown]]] = defaultdict(dict)
        for (one, other), rulings in grouped(library.of_kind("ruling"), self._pairs).items():
            self.pairings[one][other] = rulings
        self._sharing = grouped(library.of_kind("ruling"), lambda shown: (*shown.subjects, *shown.tags))

    def touching(self, topic: Topic) -> list[Shown]:
        return list(dict.fromkeys((*self.about[topic], *self.tagged[topic], *self.mentioning[topic])))

    def related(self, shown: Shown) -> list[Shown]:
        """The rulings that share the most, and the rarest, names with this one."""
        scores: dict[Shown, float] = defaultdict(float)
        weights = Counter((*shown.subjects, *shown.subjects, *shown.tags))
        for topic, weight in weights.items():
            sharing = self._sharing.get(topic, [])
            for other in sharing[:_COMMON]:
                scores[other] += weight / len(sharing) ** 0.5 / (4 + len(other.tags)) ** 0.5
        scores.pop(shown, None)
        return sorted(scores, key=lambda other: (-scores[other], other.path))[:_RELATED]

    def _by_topic(self, topics: Callable[[Shown], Iterable[Topic]]) -> dict[Topic, list[Shown]]:
        """What concerns a spirit's power, rule or aspect concerns the spirit too."""
        holder = self._library.holder
        return grouped(self._library.shown, lambda shown: (t for one in topics(shown) for t in (one, holder(one))))

    def _pairs(self, shown: Shown) -> Iterable[tuple[Topic, Topic]]:
        """Two names in one group are alternatives, not a pair."""
        groups = [[self._library.holder(topic) for topic in group] for group in shown.about]
        for first, second in permutations(groups, 2):
            for one, other in ((one, other) for one in first for other in second):
                if one not in second and other not in first and one.kind in PICKABLE and other.kind in PICKABLE:
                    yield one, other
