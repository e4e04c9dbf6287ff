"""Builds the search index."""

from si_faq.library import Library


def search_data(library: Library) -> dict[str, object]:
    """Each value becomes `assets/data/<name>.js`."""
    return {}
