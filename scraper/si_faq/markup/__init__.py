"""Our Markdown: a subset that CommonMark and Python-Markdown read alike, in which source text stays text."""

from si_faq.markup.escaping import escape
from si_faq.markup.html import inline_html, plain, text_of_html, to_html


def to_markdown(html: str) -> str:
    """Our Markdown for an HTML fragment. Scripts, unsafe links and unknown tags are dropped."""
    from si_faq.markup.writer import write_markdown  # BeautifulSoup is slow to import, and a build may not need it.

    return write_markdown(html)


__all__ = ["escape", "inline_html", "plain", "text_of_html", "to_html", "to_markdown"]
