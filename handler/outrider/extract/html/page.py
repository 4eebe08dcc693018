"""A page that rules weigh and cut. What they cut becomes the rest, in the page's order."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice
from typing import cast

from turbohtml import Comment, Element, Node, NodeFilter, NodeIterator, Text

from outrider.support.patterns import pattern

from .tree import lineage, with_values

# Sizes are in UTF-8 bytes, spaces aside: no word is counted, and a CJK character weighs about what it says.
_SENTENCE = 50
ARTICLE = 1000  # a page with this much prose has something to say of its own
SHORT_ARTICLE = 250
_FACTS = 250
_FEW_LINKS = 3
_DIGIT = pattern(r"\d")
_NOT_A_FACT = "a, button, time, :is(span, p, div):is([class*=date i], [class*=time i]):not(:has(div, p))"
_NOT_PROSE = "a[href], button, h1, h2, h3, h4, h5, h6"


def size_of(text: str) -> int:
    return len(text.encode("utf-8", "replace").translate(None, b" \t\n"))


def size(element: Element) -> int:
    return size_of(element.text)


def linked(element: Element) -> int:
    """How much of the element's size is link text."""
    return size_of("".join([link.text for link in element.iter_elements("a", True) if link.attr("href")]))


def has_data(element: Element) -> bool:
    """Whether it holds code, or is largely tables with headers and lists of definitions."""
    found = element.select("pre, th + th, th + td, dt + dd")
    if not found:
        return False
    wholes = {each.closest("pre, table, dl") or each for each in found}
    return any(whole.tag == "pre" for whole in wholes) or 3 * sum(map(size, wholes)) > size(element)


def is_facts(element: Element) -> bool:
    """Whether it is a small box with a figure, such as a price or a size, and no mere links and dates."""
    text = element.text
    if size_of(text) > _FACTS or not _DIGIT.search(text) or len(element.select("a")) > _FEW_LINKS:
        return False
    figures = (node for node in element.descendants if type(node) is Text and _DIGIT.search(node.data))
    return any(
        len(node.data.strip()) < _SENTENCE and not (node.parent or element).closest(_NOT_A_FACT)
        for node in figures
    )


def is_cut(node: Node) -> bool:
    return node.closest("body") is None


class Page:
    def __init__(self, root: Element, headline: Element | None) -> None:
        self.root = root
        self.headline = headline
        self.around_headline = set(lineage(headline) if headline else ())
        self.around_posts: set[Element] = set()  # the posts and comments that stay, and what holds them
        self.says_article = False  # in its metadata
        self.is_dated = False  # or says that it is a blog post or a news story
        self.is_manual = False  # as far as having code shows
        self.chars_in = cache(lambda element: len(element.text))  # as when first asked
        # Each piece that was cut, by the comment that holds its place.
        self._pieces: dict[Comment, Element] = {}

    @cached_property
    def size(self) -> int:
        """The size of what is left of the root."""
        return size(self.root)

    @cached_property
    def classes(self) -> tuple[list[Element], list[str]]:
        return with_values(self.root.select("[class]"), "class")

    @cached_property
    def in_paragraphs(self) -> int:
        """The size of the first paragraphs, which shows that a page is long without weighing all of it."""
        return size_of("".join([p.text for p in islice(self.root.iter_elements("p"), 30)]))

    @cached_property
    def sentences(self) -> dict[str, list[Text]]:
        """The runs of text that are as long as a sentence, by their words."""
        found: dict[str, list[Text]] = {}
        for node in cast(Iterator[Text], NodeIterator(self.root, NodeFilter.SHOW_TEXT)):
            length = len(text := node.data.strip())
            if length >= _SENTENCE or (length > _SENTENCE // 3 and not text.isascii()):
                found.setdefault(text, []).append(node)
        return {
            text: nodes
            for text, nodes in found.items()
            if len(text) > 2 * _SENTENCE or size_of(text) >= _SENTENCE
        }

    @cached_property
    def prose(self) -> Counter[Node]:
        """The size of the sentences in each element, links and headings aside."""
        own: dict[Element, int] = {}
        for text, nodes in self.sentences.items():
            length = len(text) - text.count(" ") if text.isascii() else size_of(text)
            for node in nodes:
                if type(parent := node.parent) is Element:
                    own[parent] = own.get(parent, 0) + length
        # Most paragraphs share a parent, whose ancestors are then visited once.
        prose, parents = Counter[Node](), dict[Element, int]()
        for element, length in own.items():
            if not element.closest(_NOT_PROSE):
                prose[element] = length
                if type(parent := element.parent) is Element:
                    parents[parent] = parents.get(parent, 0) + length
        for element, length in parents.items():
            for outer in (element, *element.ancestors):
                prose[outer] = prose.get(outer, 0) + length
        return prose

    def cut(self, element: Element) -> None:
        if is_cut(element):
            return
        if "size" in vars(self):
            self.size -= size(element)
        if "prose" in vars(self) and (length := self.prose.get(element)):
            for outer in element.ancestors:
                self.prose[outer] -= length
            if element.tag == "td":
                self.prose[element] = 0
        if element.tag == "td":  # an emptied cell keeps its table's columns in line
            element = element.wrap_children(Element("div"))
        place = Comment("")
        element.replace_with(place)
        self._pieces[place] = element

    def undo(self) -> None:
        for place, element in self._pieces.items():
            place.replace_with(element)
        self._pieces.clear()

    def rest(self) -> Element:
        """Takes the root out of the page, and returns the page with all else back in its place."""
        content = self.root = self.root.wrap(Element("div"))
        for outer in lineage(content)[1:]:
            if name := outer.attr("id"):  # a link to what holds the content leads to the content
                content.insert(0, Element("div", {"id": name}))
            if outer.tag == "table":  # it only lays the page out
                outer.tag = "div"
        found = content.xpath_iter(".//comment()") if self._pieces else ()
        places = [place for place in found if type(place) is Comment and place in self._pieces]
        stand_in = Element("div")
        content.replace_with(stand_in)
        for place in places:
            stand_in.append(place)
            place.wrap(Element("div"))
        self.undo()
        return stand_in.closest("body") or stand_in
