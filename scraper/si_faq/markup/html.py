"""Markdown to safe HTML, and to plain text."""

import html
import re
from collections.abc import Sequence
from functools import lru_cache

import nh3
from markdown_it import MarkdownIt
from markdown_it.token import Token

INLINE_TAGS = {"b", "br", "code", "em", "i", "s", "strong", "sub", "sup", "u"}
BLOCK_TAGS = {
    "blockquote", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "li", "ol", "p", "pre", "table", "tbody", "td", "th",
    "thead", "tr", "ul",
}  # fmt: skip
ATTRIBUTES = {"a": {"href"}, "img": {"src", "alt"}, "ol": {"start"}}
SCHEMES = {"http", "https", "mailto"}

_BARE_INLINE_TAG = re.compile(rf"</?(?:{'|'.join(INLINE_TAGS)}) ?/?>", re.I)
_BLOCK_EDGE = re.compile(rf"</?(?:{'|'.join(BLOCK_TAGS)}|br)\b[^>]*>")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_BLOCKS = nh3.Cleaner(
    tags=INLINE_TAGS | BLOCK_TAGS | {"a", "img"}, attributes=ATTRIBUTES, url_schemes=SCHEMES, link_rel=None
)
_PHRASE = nh3.Cleaner(tags=INLINE_TAGS - {"br"}, attributes={}, link_rel=None)


def _raw_tag(_renderer: object, tokens: Sequence[Token], index: int, *_: object) -> str:
    tag = tokens[index].content
    return tag if _BARE_INLINE_TAG.fullmatch(tag) else html.escape(tag)


_PARSER = MarkdownIt("commonmark", {"maxNesting": 200}).enable("table").disable(["html_block", "reference"])
_PARSER.add_render_rule("html_inline", _raw_tag)


def printable(text: str) -> str:
    """Without the characters that HTML and UTF-8 cannot carry."""
    return _CONTROL.sub("", text)


@lru_cache(maxsize=32768)
def to_html(markdown: str) -> str:
    return printable(_BLOCKS.clean(_PARSER.render(printable(markdown)))).strip()


@lru_cache(maxsize=32768)
def inline_html(markdown: str) -> str:
    """For a question or a title: one line, with emphasis but no links."""
    return printable(_PHRASE.clean(_PARSER.renderInline(" ".join(printable(markdown).split()))))


def text_of_html(fragment: str) -> str:
    """The words of HTML that came from this module, on one line."""
    return " ".join(html.unescape(re.sub('<(?:"[^"]*"|[^>"])*>', "", _BLOCK_EDGE.sub(" ", fragment))).split())


def plain(markdown: str) -> str:
    """The words without markup or list markers, on one line."""
    return text_of_html(to_html(markdown))
