"""Finds the posts of a discussion, and heads each with who wrote it and to whom."""

from collections import Counter, defaultdict
from typing import NamedTuple

from turbohtml import Element, Node, Text

from outrider.support.patterns import pattern

from .line import plain
from .lists import integer
from .page import Page, is_cut, size
from .tree import Style, lineage, stands_alone, style_of

_MAX_NAME = 40  # characters
_MAX_CONTROL = 25
_MAX_CARD = 400
_POST_WORDS = ("comment", "post", "message", "reply", "answer")
_POST = ", ".join(f"[class*={word} i]" for word in _POST_WORDS)
WRITER = (
    "[itemprop~=author], "
    "a:is([rel~=author], [data-hovercard-type=user], [class*=author i], [class*=user i], [href*=user], "
    "[href*=member], [href*=profile], [href*='/u/'], [href^='/~'], [href^='/@'])"
    ":not([class*=avatar i], :has(img, [class*=avatar i])), "
    ":is(span, b, strong, cite, div)[class]"
    ":is(.author, .user, .poster, [class*=name i]:is([class*=author i], [class*=user i]))"
)
_TEASER = ":is(h1, h2, h3) a[href]:not([href*='#'], [href*=user], [href*=member], [href*=profile])"
_CARD = (
    ":is(div, section, aside, dl, ul, td)"
    ":is([class*=user i], [class*=author i], [class*=poster i], [class*=member i], [class*=profile i])"
)
_DATE = ":is(time, [class*=time i], [class*=date i]):not(dd, dd *, [class*=join i], [class*=join i] *)"
_SIGNATURE = "[class*=signature i]:not(:has(pre, code), pre *)"
_INDENTS = ("indent", "depth", "data-depth")
_INDENTED = ", ".join([*(f"[{name}]" for name in _INDENTS), "td:first-child > img[height='1']:only-child"])
_MARGIN = pattern(r"(?:margin|padding)-left:\s*(\d{1,4})")


class Post(NamedTuple):
    element: Element  # without the replies to it
    writer: Element
    name: str


def find_posts(page: Page) -> list[Post]:
    """Of the writers' names that are marked up alike, those whose posts hold the most prose."""
    classes = " ".join(set(page.classes[1])).lower()
    if not any(word in classes for word in _POST_WORDS):
        return []
    alike: defaultdict[tuple[Style, ...], dict[Element, str]] = defaultdict(dict)
    for writer in page.root.select(WRITER):
        if not writer.attr("itemprop") and writer.select_one(WRITER):
            continue
        texts = (writer.select_one("[itemprop~=name]") or writer).stripped_strings
        name = plain(next((text for text in texts if len(text) > 1), ""))  # not an avatar's initial
        if (
            1 < len(name) <= _MAX_NAME
            and not name.isdigit()
            and not writer.closest("blockquote, pre, aside, dd")
        ):
            alike[_kind(writer)][writer] = name
    threads = [
        posts
        for writers in alike.values()
        if len(set(writers.values())) > 1 and (posts := _posts(writers, page))
    ]
    prose = [sum(page.prose[post.element] for post in posts) for posts in threads]
    # An editor's name may part the page as well as the declared author's does.
    best = [posts for posts, held in zip(threads, prose, strict=True) if held >= 0.8 * max(prose)]
    return max(best, key=lambda posts: bool(posts[0].writer.attr("itemprop")), default=[])


def _kind(writer: Element) -> tuple[Style, ...]:
    """A post may name its writer twice, in different places."""
    return tuple(map(style_of, lineage(writer)[: 1 if writer.attr("itemprop") else 3]))


def _posts(writers: dict[Element, str], page: Page) -> list[Post]:
    """A post is the most that holds one writer's name and no other."""
    lineages = {writer: lineage(writer) for writer in writers}
    names_in = Counter(outer for outers in lineages.values() for outer in outers)
    posts = [
        Post(own[-1], writer, writers[writer])
        for writer, outers in lineages.items()
        if (own := [outer for outer in outers if names_in[outer] == 1])
    ]
    real = [
        post
        for post in posts
        if page.prose[post.element] > page.prose[post.writer]
        and (post.element.matches(_POST) or post.element.select_one(_POST))
        and post.element.tag != "p"
        and not post.element.select_one(_TEASER)
    ]
    return posts if len(real) > max(1, len(posts) / 3) else []


def head_posts(posts: list[Post], page: Page) -> None:
    """A heading takes the place of each writer's card. Signatures and each post's own buttons are cut."""
    page.around_posts.update(outer for post in posts for outer in lineage(post.element))
    bodies = {style_of(outer) for post in posts for outer in _around_writer(post) if page.prose[outer]}
    cards = [_card(post, bodies) for post in posts]
    parents = _parents(posts)
    _cut_controls(posts, page)
    for post, parent, card in zip(posts, parents, cards, strict=True):
        for signature in post.element.select(_SIGNATURE):
            if signature not in post.writer.ancestors:
                page.cut(signature)
        if card or parent or not any(post.name in each.text for each in post.element.select("h2, h3, h4")):
            title = f"{post.name}, replying to {parent.name}" if parent else post.name
            if card:
                title += _date_in(card)
                page.cut(card)
            elif post.name == plain(post.writer.text) == next(post.element.stripped_strings, ""):
                post.writer.decompose()
            _opening(post).insert(0, Element("h2", children=[Text(title)]))


def _opening(post: Post) -> Element:
    """Where the heading goes: after the page's headline if the first post holds that, and in a cell."""
    element = post.element
    if (headline := element.select_one("h1")) and not is_cut(headline):
        headline.insert_after(element := Element("div"))
    elif element.matches("table, tbody, tr"):
        element = element.select_one("td") or element
    return element


def _around_writer(post: Post) -> list[Element]:
    """The writer's name and what holds it within the post, outermost first."""
    outers = lineage(post.writer)
    return outers[: outers.index(post.element)][::-1]


def _card(post: Post, bodies: set[Style]) -> Element | None:
    """The box with the writer's rank and counts. What holds the text of any post is no card."""
    for outer in _around_writer(post):
        if outer.matches(_CARD) and style_of(outer) not in bodies and not outer.select_one("p, pre"):
            return outer if size(outer) < min(_MAX_CARD, size(post.element)) else None
    return None


def _date_in(card: Element) -> str:
    texts = (plain(date.text) for date in card.select(_DATE))
    return next(
        (f" ({text})" for text in texts if len(text) <= _MAX_NAME and any(map(str.isdigit, text))), ""
    )


def _parents(posts: list[Post]) -> list[Post | None]:
    """The post that each replies to, which either holds it or is the last one with less of an indent."""
    parents: list[Post | None] = []
    above: list[tuple[Post, int]] = []
    for post in posts:
        indent = _indent(post.element)
        while above and not (0 <= above[-1][1] < indent or _holds(above[-1][0], post)):
            above.pop()
        parents.append(above[-1][0] if above else None)
        above.append((post, indent))
    return parents


def _indent(post: Element) -> int:
    """-1 if the post has none, as an opening post that is laid out otherwise may."""
    if margin := _MARGIN.search(post.attr("style") or ""):
        return int(margin[1])
    marked = post if post.matches(_INDENTED) else post.select_one(_INDENTED)
    return max(integer(marked, name, 0) for name in (*_INDENTS, "width")) if marked else -1


def _holds(post: Post, reply: Post) -> bool:
    """Whether a wrapper of the post holds the reply, which has a wrapper just like it."""
    outers, inners = lineage(post.writer), lineage(reply.writer)
    height = outers.index(post.element) + 1
    if height >= len(outers) or outers[height] not in inners[height + 1 :]:
        return False
    return all(style_of(outers[step]) == style_of(inners[step]) for step in (height - 1, height))


def _cut_controls(posts: list[Post], page: Page) -> None:
    """Short links that say the same in post after post but lead to different places, such as "Reply"."""
    alike: defaultdict[str, list[Element]] = defaultdict(list)
    for post in posts:
        for link in post.element.select("a:not(pre *, blockquote *, :has(time))"):
            text = link.text.strip()
            if text[:1] == "#" and text[1:].isdigit() and link.matches("li > :only-child"):
                text = "#"  # the post's own number
            if 0 < len(text) < _MAX_CONTROL and not any(map(str.isdigit, text)) and stands_alone(link):
                alike[text].append(link)
    names = {post.name for post in posts}
    controls = {text: links for text, links in alike.items() if text not in names and _lead_apart(links)}
    for link in (link for links in controls.values() for link in links):
        if not is_cut(link):
            page.cut(_row_of(link, controls))


def _lead_apart(links: list[Element]) -> bool:
    targets = {link.attr("href") or "#" for link in links}
    return len(links) > 2 and (len(targets) > 2 or targets.pop().startswith(("#", "javascript:")))


def _row_of(control: Element, controls: dict[str, list[Element]]) -> Element:
    """The most that holds only controls and the signs between them."""
    outer: Node | None = control.parent
    while type(outer) is Element and all(
        text in controls or not any(map(str.isalnum, text)) for text in outer.stripped_strings
    ):
        control, outer = outer, outer.parent
    return control
