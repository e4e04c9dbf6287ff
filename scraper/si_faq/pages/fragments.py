"""Pages refer to shared fragments by token, and to the site's root by `~/`. `core.js` undoes both in the same way.

Source text can forge neither: each starts with a raw `<`, which text never holds.
"""

import re
from collections.abc import Mapping

_TOKEN = re.compile(r"<!--@(\S+?)( open)?-->")
_ROOTED = re.compile(r'(<(?:a href|img src|form action)=")~/')
SPRITE_KEY = "sprite"


def token(key: str, *, opened: bool = False) -> str:
    return f"<!--@{key}{' open' if opened else ''}-->"


def expand(text: str, fragments: Mapping[str, str]) -> str:
    def fill(found: re.Match[str]) -> str:
        fragment = expand(fragments[found[1]], fragments)
        return fragment.replace("<details", "<details open", 1) if found[2] else fragment

    return _TOKEN.sub(fill, text)


def root_of(path: str) -> str:
    return "../" * path.count("/")


def relocate(text: str, path: str) -> str:
    """Make the links work from the page at this path."""
    return _ROOTED.sub(rf"\g<1>{root_of(path)}", text)


def compose(skeleton: str, fragments: Mapping[str, str], path: str) -> str:
    """A page's whole content."""
    content = expand(skeleton, fragments)
    if '<figure class="diagram' in content:
        content += f"\n\n{fragments[SPRITE_KEY]}\n"
    return relocate(content, path)
