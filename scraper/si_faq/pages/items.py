"""A page for each ruling, erratum and article, and for each address that one used to have."""

import textwrap
from collections.abc import Iterator

from si_faq.digest import load_digest
from si_faq.library import Library, Shown
from si_faq.library.addresses import id_path
from si_faq.library.relations import Relations
from si_faq.markup import plain, text_of_html
from si_faq.pages.changes import Change
from si_faq.pages.page import Page


def item_pages(library: Library, relations: Relations, changes: dict[str, list[Change]]) -> Iterator[Page]:
    for shown in library.shown:
        facts = {
            "shown": shown,
            "related": relations.related(shown),
            "backlinks": relations.backlinks.get(shown.path, []),
            "changes": changes.get(shown.path, []),
        }
        yield Page(shown.path, text_of_html(shown.title), _start_of_answer(shown), "item", facts=facts)
    yield from _old_addresses(library)


def _start_of_answer(shown: Shown) -> str:
    start = textwrap.shorten(text_of_html(shown.html)[:400], 200, placeholder="…")
    return start if shown.item.official else f"Unofficial, model-written summary: {start}"


def _old_addresses(library: Library) -> Iterator[Page]:
    pages: dict[str, Page] = {}
    for last in (revision for revision in library.faq.history if revision.removed):
        for name in (last.id, *last.aliases):
            path, facts = id_path(last.kind, name), {"last": last}
            pages[path] = Page(path, plain(last.title), "Removed from the official FAQ.", "removed", facts=facts)
    for shown in library.shown:
        entry = load_digest().entry_for(shown.item)
        for name in (*shown.item.aliases, *((entry.id, *entry.aliases) if entry else ())):
            if (path := id_path(shown.kind, name)) != shown.path:
                title = text_of_html(shown.title)
                pages[path] = Page(path, title, _start_of_answer(shown), "moved", redirect=shown.path)
    in_use = {shown.path for shown in library.shown}
    return (page for path, page in pages.items() if path not in in_use)
