"""The whole site in one file: a line of JSON that says where each part is, then the parts. `pack.js` reads it.

Each part is compressed alone, so that a reader unpacks the search index only to search.
"""

import json
import re
import zlib

from si_faq.publish.media import media_type
from si_faq.publish.site import Site

_PAGES = ":pages"
_RULINGS = "assets/data/rulings.js"
_TOKEN_KEY = re.compile(r"<!--@(\S+?)(?=(?: open)?-->)")


def pack_site(site: Site) -> bytes:
    index, parts, start = {}, [], 0
    for path, content in {_PAGES: _pages(site), **dict(sorted(site.files.items()))}.items():
        # Pictures gain nothing, and the single file needs them without waiting.
        deflated = not media_type(path).startswith("image/")
        parts.append(zlib.compress(content, 9) if deflated else content)
        index[path] = {"start": start, "end": start + len(parts[-1]), "type": media_type(path), "deflated": deflated}
        start += len(parts[-1])
    return b"".join([_json(index), b"\n", *parts])


def _pages(site: Site) -> bytes:
    held = _fragments_in(site.files[_RULINGS])
    others = {key: text for key, text in sorted(site.fragments.items()) if held.get(key) != text}
    # A skeleton is mostly tokens, and a number compresses far better than a key.
    numbers = {key: number for number, key in enumerate(held | others)}
    pages = {
        path: {
            **site.slots(path),
            "skeleton": _TOKEN_KEY.sub(lambda key: f"<!--@{numbers[key[1]]}", page.skeleton),
            "redirect": page.redirect,
        }
        for path, page in site.pages.items()
    }
    return _json({"shell": site.shell.template, "fragments": others, "pages": pages})


def _fragments_in(script: bytes) -> dict[str, str]:
    """The browser's data already holds most fragments, so the pack reads them there."""
    quoted = script.decode().partition("'")[2].rpartition("'")[0]
    fragments: dict[str, str] = json.loads(re.sub(r"\\(.)", r"\1", quoted))["fragments"]
    return fragments


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
