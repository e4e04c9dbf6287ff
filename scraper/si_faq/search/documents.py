"""Each ruling, erratum and article as the fields that are searched."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from si_faq.digest import load_digest
from si_faq.library import Shown
from si_faq.markup import text_of_html
from si_faq.model import Article
from si_faq.search.words import Phrase, Vocabulary, sentences_of

Field = Literal["question", "wordings", "answer", "summary", "subjects", "tags"]
_LINK_TARGET = re.compile(r"\]\([^()\s]*\)")


@dataclass(frozen=True, slots=True, eq=False)
class Document:
    shown: Shown
    fields: Mapping[Field, list[Phrase]]
    """Each field's sentences."""


def document_of(shown: Shown, vocabulary: Vocabulary) -> Document:
    item = shown.item
    entry = load_digest().entry_for(item) if item.official and not isinstance(item, Article) else None
    texts: dict[Field, list[str]] = {
        "question": [text_of_html(html) for html in dict.fromkeys((shown.label, shown.title))],
        "wordings": list(shown.also),
        "answer": sentences_of(text_of_html(shown.html)),
        # Only its words matter, so the digest's Markdown is not parsed.
        "summary": sentences_of(_LINK_TARGET.sub("", entry.answer)) if entry else [],
        "subjects": [name for topic in shown.subjects for name in (topic.bare, topic.kind)],
        "tags": [
            *(topic.name for topic in shown.tags if topic.kind == "rule term"),
            shown.category or "",
            "errata" if shown.kind == "erratum" else "",
        ],
    }
    return Document(shown, {field: list(filter(None, map(vocabulary.read, parts))) for field, parts in texts.items()})
