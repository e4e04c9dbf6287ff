"""Turns the shell into a page that needs no neighbours: the single file, or the 404 page at an unknown depth."""

import base64
import re
from dataclasses import dataclass, replace

from si_faq.publish.media import media_type
from si_faq.publish.shell import Shell
from si_faq.publish.site import Site

_SCRIPT = re.compile(r'<script src="@@root@@([^"]+)"( defer)?></script>\n?')
_STYLE = re.compile(r'<link rel="stylesheet" href="@@root@@([^"]+)">')
_APP_LINK = re.compile(r'<link rel="(?:manifest|apple-touch-icon)"[^>]*>\n?')
_PICTURE = re.compile(r'(<img src="|<link rel="icon" href=")(?:@@root@@|~/)([^"]+)')


@dataclass(frozen=True, slots=True)
class Standalone:
    shell: Shell
    """With its styles and pictures inside it, and no scripts."""
    scripts: list[str]
    """The paths of those that it had, in the order that they ran."""


def standalone(site: Site) -> Standalone:
    template = site.shell.template
    scripts = [path for path, _ in sorted(_SCRIPT.findall(template), key=lambda found: bool(found[1]))]
    template = inline_pictures(_APP_LINK.sub("", _SCRIPT.sub("", template)), site)
    template = _STYLE.sub(lambda link: f"<style>{_style(site.files[link[1]])}</style>", template)
    return Standalone(replace(site.shell, template=template), scripts)


def inline_pictures(text: str, site: Site) -> str:
    def embed(found: re.Match[str]) -> str:
        return f"{found[1]}data:{media_type(found[2])};base64,{base64.b64encode(site.files[found[2]]).decode()}"

    return _PICTURE.sub(embed, text)


def with_scripts(page: str, *sources: str) -> str:
    """`\\x3C` is `<` in a string and in a regular expression, and cannot end the element."""
    escaped = (re.sub(r"(?i)<(?=!--|/?script)", r"\\x3C", source) for source in sources)
    start, tag, end = page.rpartition("</body>")
    return "".join([start, *(f"<script>{source}</script>\n" for source in escaped), tag, end])


def _style(sheet: bytes) -> str:
    return re.sub(r"(?i)</(?=style)", r"<\\/", sheet.decode())
