"""Plans the site's pages as data, and writes them through Jinja templates as Markdown or HTML."""
