"""A FAQ as Querki holds it, and the pages that Querki renders from it."""

from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from urllib.parse import quote_plus, unquote, unquote_plus

WARNING = '<span class="_warning">This page took too long to render.</span>'
STORE = "//s3-us-west-2.amazonaws.com/querki/"


@dataclass
class Thing:
    id: str
    title: str
    html: str
    kind: str = "ruling"
    category: str = "Setup"
    tags: tuple = ("Tides",)
    products: tuple = ("Core game",)
    created: str = ""
    modified: str = "Mar 4, 2021, 5:06:07 PM"
    oid: str = ""
    """The other address of a named Thing."""
    printings: str = "all printings"
    discussion: str = ""
    listed: bool = True


def text(words):
    """As Querki escapes: everything but the ampersand."""
    return escape(words).replace("&amp;", "&").replace("&#x27;", "&apos;")


def para(html):
    return f'<div class="para">{html}</div>'


def tag_link(name):
    return f'<a href="{quote_plus(name).replace("~", "%7E")}">{text(name)}</a>'


def frame(title, body, asked):
    title = escape(text(title))
    return (
        f"<!DOCTYPE html>\n<html><head><title>{title}</title>\n"
        f'<meta property="og:url" content="https://querki.net/raw/darker/spirit-island-faq/{asked}"/>\n'
        f'<meta property="og:description" content="{escape(body[:300])}"/></head>\n'
        '<body><a class="navbar-brand" href="/"><img src="/assets/images/logo.png"></a>\n'
        f'<div class="row"><div class="querki-content col-md-12">\n<h1>{title} </h1>\n{body}\n</div></div>\n'
        "</body>\n</html>\n"
    )


def _key(name):
    return name.lower().replace(" ", "-")


@dataclass
class Space:
    things: list
    home: str = ""
    bodies: dict = field(default_factory=dict)
    """By name, what to show in place of a page's usual body."""
    saved: dict = field(default_factory=dict)
    """By name, whole pages."""

    def __getitem__(self, name):
        return next(thing for thing in self.things if thing.id == name)

    def remove(self, *names):
        self.things = [thing for thing in self.things if thing.id not in names]

    def of_kind(self, kind):
        return [thing for thing in self.things if thing.kind == kind]

    def page(self, asked):
        """None for an id that it lacks. A name that it lacks is taken as a tag."""
        name = unquote(asked)
        tag = unquote_plus(name)
        thing = next((one for one in self.things if _key(name) in (_key(one.id), one.oid)), None)
        if tag in self.saved:
            return self.saved[tag]
        if tag in self.bodies:
            return frame(thing.title if thing else tag, self.bodies[tag], asked)
        if thing:
            return frame(thing.title, self._own_page(thing), asked)
        if name.startswith("."):
            return None
        special = {"spirit-island-faq": lambda: self.home, "question": self.index}.get(_key(name))
        return frame(tag.replace("-", " "), special() if special else self.listing(tag), asked)

    def index(self, without=()):
        links = [(one.title, one.id) for one in self.of_kind("ruling") if one.id not in without]
        rows = "".join(
            f'<li class="_bullet"><div class="para"><a href="{name}">{text(title)}</a></div></li>\n'
            for title, name in sorted([*links, ("FAQ Entry", "FAQ-Entry")])
        )
        kind = para('Collection: <a href="Exactly-One">Exactly One</a> Type: <a href="Text-Type">Text Type</a>')
        return f'{kind}<h4>Things that use <a href="Question">Question</a></h4>\n<ul>{rows}</ul>'

    def listing(self, name):
        parts = []
        is_category = any(one.category == name for one in self.things if one.kind != "article")
        for kind, heading in (("erratum", "Errata / Updates"), ("ruling", "Frequently Asked Questions")):
            things = [
                one
                for one in sorted(self.of_kind(kind), key=lambda one: (one.category, one.title))
                if one.listed and name in ((one.category,) if is_category else (*one.tags, *one.products))
            ]
            parts += [f"<h4>{heading}</h4>"] if things else []
            for category, group in groupby(things, lambda one: one.category):
                blocks = list(map(self._block, group))
                rows = "".join(f'<li class="_bullet">\n{block}\n</li>\n' for block in blocks)
                parts += blocks if is_category else [f"<h5>{tag_link(category)}</h5>\n<ul>{rows}</ul>"]
        return "\n".join(parts)

    def _block(self, thing):
        link = f'<a href="{thing.id}">{text(thing.title)}</a>'
        tags = list(map(tag_link, thing.tags[:4]))
        tags += [f'<a href="{thing.id}">{len(thing.tags) - 4} more...</a>'] if len(thing.tags) >= 4 else []
        elsewhere = thing.discussion and f' (<a href="{thing.discussion}"><b>Discussion elsewhere</b></a>) &nbsp;'
        end = f'<br />\n<span class="smaller">{elsewhere}<em>Tags: {", ".join(tags)}</em></span>'
        head = f"<strong>{link}</strong><br />\n"
        if thing.kind == "erratum":
            head = f"<b>{', '.join(map(tag_link, thing.products))} - {thing.printings}</b><br />\n{link} -- "
        opening = '<div class="para">'
        body = (
            opening + head + thing.html[len(opening) :] if thing.html.startswith(opening) else para(head) + thing.html
        )
        closing = "</div>" if body.endswith("</div>") else "</li></ul>"
        return f'<div class="listBlock">\n{body.removesuffix(closing)}{end}{closing}</div>'

    def _own_page(self, thing):
        if thing.kind == "article":
            return thing.html
        fields = {
            "Category": tag_link(thing.category),
            "Tags": ", ".join(map(tag_link, thing.tags)),
            "Products": ", ".join(map(tag_link, thing.products)),
            "Created": thing.created,
            "Last modified": thing.modified,
        }
        heading = f"<h4>{text(thing.title)}</h4>\n"
        if thing.kind == "erratum":
            del fields["Created"]
            fields, heading = {"Products": f"{fields.pop('Products')} - {thing.printings}", **fields}, ""
        link = f'<a href="{thing.discussion}" target="_blank" target="_blank">{thing.discussion[:20]}...</a>'
        elsewhere = thing.discussion and para(f"<strong>Further Discussion:</strong> {link}")
        footer = "".join(f"<strong>{label}:</strong> {value}<br />\n" for label, value in fields.items())
        return heading + thing.html + elsewhere + para(footer)


def ruling(number, **changes):
    """One of many that differ in little but their number."""
    facts = {
        "id": f"lantern-{number}" if number % 2 else f".9zz{number}",
        "title": f"May lantern {number} be lit twice?",
        "html": para(f"Lantern {number} is lit once per turn, and never while the tide is out."),
        "category": ("Setup", "Power Cards", "~ World and Lore")[number % 3],
        "created": f"Jan 2, 2019, 3:04:{number:02} AM",
    }
    return Thing(**facts | changes)


def small_space():
    """41 rulings, 2 errata and 3 free-standing pages, with each quirk at least once."""
    links = (
        'See <a href=".8aa1">lantern 1</a>, '
        '<a href="https://querki.net/u/darker/spirit-island-faq/#!.8aa2">a note</a>, '
        '<a href="Tides">tides</a>, <a href="Deep+Water">water</a> and <a href="Harbour-notes">the harbour</a>.'
    )
    tags = ("Tides", "Deep Water", "Salt, Spray & Foam", "Keeper's Lamp", "Fifth", "Sixth")
    things = [
        ruling(0, id="full-entry", title="Does the <i>keeper's</i> lamp need *oil*?", tags=tags,
               html=para(links) + "<ul>\n<li>Trim it.</li>\n<li>Fill it.</li></ul>", created="Jun 25, 2023 6:19:48 PM",
               products=("Core game", "Branch & Claw"), discussion="https://forum.example/t/1?a=1&b=2"),
        ruling(1, oid=".8aa1", tags=tags[:4]),
        *map(ruling, range(2, 39)),
        ruling(39, id="with-picture", html=para(f'Like so: <img src="{STORE}u/lamp.png" alt="A lamp" />')),
        ruling(40, id="unlisted", listed=False, created=""),
        Thing("wick-errata", "Erratum for the wick", para("Read <em>two</em> wicks."), "erratum", tags=tags),
        Thing(".8ee1", "Erratum for the ladder", para("It has nine rungs."), "erratum", "Power Cards", printings="1st"),
        Thing("Welcome-aboard", "Welcome aboard", para('Start with <a href="Knots">knots</a>.'), "article"),
        Thing("Knots", "Knots", "<h3>Bowline</h3>" + para("It will not slip."), "article"),
        Thing("Harbour-notes", "Harbour notes", para("Moor on the left."), "article", oid=".8aa2"),
    ]  # fmt: skip
    home = para(f'<a href="Welcome-aboard">Welcome</a> {", ".join(map(tag_link, tags))}')
    return Space(things, home)
