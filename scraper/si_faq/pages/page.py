"""A page is data: a title, and ordered sections of items."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from si_faq.library import Library, Shown

# Up to this many answers are quicker to scroll past than to open one by one.
_SHORT_PAGE = 4


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    rows: Sequence[Shown] = ()
    parts: Sequence["Section"] = ()
    note: str = ""

    @property
    def size(self) -> int:
        return len(self.rows) + sum(part.size for part in self.parts)


@dataclass(frozen=True, slots=True)
class Page:
    path: str
    title: str
    description: str
    template: str = "listing"
    sections: Sequence[Section] = ()
    facts: Mapping[str, object] = field(default_factory=dict)
    """What this page's template needs beyond the sections."""
    redirect: str | None = None
    """For an old address, the path that it leads to."""

    @property
    def size(self) -> int:
        return sum(section.size for section in self.sections)

    @property
    def rows_open(self) -> bool:
        return self.size <= _SHORT_PAGE


def counted(number: int, one: str = "ruling", many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def reading_order(shown: Iterable[Shown]) -> list[Shown]:
    """Rulings on one subject sit together; short questions, which tend to be the basic ones, come first."""
    return sorted(
        shown,
        key=lambda one: (
            len(one.subjects),
            [topic.name for topic in one.subjects],
            len(one.label),
            one.path,
        ),
    )


def split(shown: Iterable[Shown], titles: Iterable[str], title_for: Callable[[Shown], str]) -> list[Section]:
    """One section for each title that has items, in the order given."""
    groups: dict[str, list[Shown]] = {title: [] for title in titles}
    for one in reading_order(shown):
        groups.setdefault(title_for(one), []).append(one)
    return [Section(title, rows) for title, rows in groups.items() if rows]


def shelf_title(name: str) -> str:
    """The FAQ starts two categories with a tilde, only to sort them last."""
    return name.removeprefix("~ ")


def by_category(shown: Iterable[Shown], library: Library) -> list[Section]:
    titles = map(shelf_title, library.categories)
    return split(shown, titles, lambda one: shelf_title(one.category or "Other rulings"))


def errata_first(shown: Sequence[Shown], library: Library) -> list[Section]:
    return errata_section(shown) + by_category((one for one in shown if one.kind == "ruling"), library)


def errata_section(shown: Iterable[Shown]) -> list[Section]:
    return split((one for one in shown if one.kind == "erratum"), (), lambda _: "Errata")
