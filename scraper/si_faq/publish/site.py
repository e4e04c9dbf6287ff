"""The finished site as data: a frame, page skeletons, the fragments that they share, and other files."""

import html
from collections.abc import Mapping
from dataclasses import dataclass

from markdown import Markdown

from si_faq.console import progress
from si_faq.library import Library
from si_faq.pages.browser_data import browser_data
from si_faq.pages.fragments import compose, root_of
from si_faq.pages.plan import Plan
from si_faq.pages.render import Renderer
from si_faq.publish.options import SiteOptions
from si_faq.publish.shell import Shell, render_shell


@dataclass(frozen=True, slots=True)
class SitePage:
    title: str
    description: str
    skeleton: str
    """HTML with fragment tokens and `~/` links."""
    redirect: str | None


@dataclass(frozen=True, slots=True)
class Site:
    options: SiteOptions
    shell: Shell
    pages: Mapping[str, SitePage]
    fragments: Mapping[str, str]
    files: Mapping[str, bytes]
    """Theme assets, the browser's data, and pictures."""

    def html(self, path: str) -> str:
        page, root = self.pages[path], root_of(path)
        head = ""
        if self.options.site_url:
            address = html.escape(self.options.site_url + (page.redirect or path))
            head += f'<link rel="canonical" href="{address}">\n<meta property="og:url" content="{address}">\n'
        if page.redirect:
            head += f'<meta http-equiv="refresh" content="0; url={root}{page.redirect}">\n'
        content = compose(page.skeleton, self.fragments, path)
        return self.shell.fill(root=root, title=page.title, description=page.description, head=head, content=content)


def shared_meta(library: Library, options: SiteOptions) -> dict[str, object]:
    """The front matter that `overrides/main.html` reads on every page."""
    meta: dict[str, object] = {}
    if library.as_of:
        meta["as_of"] = f"{library.as_of.day} {library.as_of:%B %Y}"
    if library.has_official_text and not options.allow_indexing:
        meta["noindex"] = True
    return meta


def render_site(plan: Plan, options: SiteOptions) -> Site:
    shell = render_shell({**shared_meta(plan.library, options), "packed": True})
    renderer, markdown = Renderer(plan, readable=False), Markdown(extensions=shell.markdown_extensions)
    pages = {}
    for page in progress(plan.pages, "Rendering pages"):
        skeleton = markdown.reset().convert(renderer.skeleton(page))
        pages[page.path] = SitePage(page.title, page.description, skeleton, page.redirect)
    files = {**shell.assets, **browser_data(plan.library, renderer), **plan.library.images}
    return Site(options, shell, pages, renderer.fragments, files)
