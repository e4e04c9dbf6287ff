"""Writes a site's files, and checks them."""

from pathlib import Path

from si_faq.console import progress
from si_faq.publish.folder import write_file
from si_faq.publish.links import check_links
from si_faq.publish.site import Site


def write_site(site: Site, folder: Path) -> None:
    for path in progress(list(site.pages), "Writing pages"):
        write_file(folder / path, site.html(path).encode())
    for path, content in site.files.items():
        write_file(folder / path, content)
    check_links(folder)
