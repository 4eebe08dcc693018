"""One block's running text: its white space, its escapes and its inline Markdown."""

import re

from outrider.support.patterns import pattern

BREAK = "\0"  # a line break, until white space has been collapsed; the parser leaves none in a page
_KEPT_SPACE = "\uffff"  # a noncharacter, for a space that must outlast that

# No font shows these, and tag characters and variation selectors can spell out whole sentences.
_UNSEEN = pattern("[\xad\u200b\u2060\ufeff\uffff\U000e0000-\U000e01ef]")
_MAX_JOINED = 300  # characters; each join reads them all again
_SPACES = pattern(r"(?!(?<=\S)\u3000\S)\s+")  # an ideographic space within a line is text
_TEX = (
    r"\$\$(?=[^$]{0,2000}?[\\^_=+*<{])[^$`]{1,2000}+\$\$"
    r"|\\\((?:[^\\`]|\\[^()]){1,2000}+\\\)"
    r"|\\\[(?:[^\\`]|\\[^\[\]]|\\\\\[){1,2000}+\\\]"
    r"|\\begin\{(?P<name>[a-z]{1,20}\*?)\}(?:(?!\\begin\{(?P=name))[^`]){1,2000}?\\end\{(?P=name)\}"
    r"|\$(?=[^$]{0,200}?(?:\\[a-zA-Z]|[_^]))[^\s$`][^$`]{0,200}+(?<!\s)\$(?!\d)"
)
# Only what a Markdown reader would take for markup. No reference is ever defined, so [1] is safe.
_MARKUP = pattern(
    rf"(?=[\\`*<&~$\]])(?:(?P<tex>{_TEX})"
    r"|`|\\(?![^\W_]|\s)|(?<!\s)\*|\*(?!\s)|<(?![\s\d=])|&(?=#?\w{1,32};)|~(?=~)|(?<=~)~|\](?=\())"
)
_STARTS_BLOCK = pattern(
    r"\d{1,9}(?=[.)](?: |$))|(?=#{1,6}(?: |$)|[-+*:](?: |$)|>|~~~|[-=_*|: ]+$|\[[^\]]*\]:)"
)
# A bracket that is not escaped, in code or part of an image.
_BRACKET = pattern(r"\\.|`[^`]*+`|!\[(?:\\.|[^\[\]\\])*+\](?=\()|([\[\]])")
_BACKTICKS = pattern("`+")


def seen(text: str) -> str:
    return text if text.isascii() else _UNSEEN.sub("", text)


def plain(text: str) -> str:
    """What a reader sees of the text, on one line."""
    return " ".join(seen(text).replace(BREAK, " ").split())


def keep_spaces(code: str) -> str:
    return code.expandtabs(4).replace(" ", _KEPT_SPACE)


def fence(code: str, shortest: int) -> str:
    """A run of backticks longer than any in the code."""
    return "`" * max([shortest, *(len(run) + 1 for run in _BACKTICKS.findall(code))])


def code_span(code: str) -> str:
    return f"{fence(code, 2)} {code} {fence(code, 2)}" if "`" in code else f"`{code}`"


def label(text: str) -> str:
    """Markdown that may stand between a link's brackets."""
    if "[" not in text and "]" not in text:
        return text
    return _BRACKET.sub(lambda found: f"\\{found[1]}" if found[1] else found[0], text)


def escape(text: str) -> str:
    # These tests are far quicker than the pattern at finding nothing.
    if (
        ("*" in text or "<" in text or "`" in text or "\\" in text or "~" in text)
        or ("&" in text and ";" in text)
        or ("]" in text and "](" in text)
        or ("$" in text and ("$$" in text or "_" in text or "^" in text))
    ):
        return _MARKUP.sub(_escaped, text)
    return text


def _escaped(found: re.Match[str]) -> str:
    return code_span(plain(found[0])) if found["tex"] else f"\\{found[0]}"


def escape_start(line: str) -> str:
    """Keeps a line of text from reading as a heading, a list item, a quote or a rule."""
    found = not line[:1].isalpha() and _STARTS_BLOCK.match(line)
    return f"{found[0]}\\{line[found.end() :]}" if found else line


class Line:
    """Gathers text and markup. Text is escaped a run at a time, as a formula may span several elements."""

    def __init__(self, markdown: bool) -> None:
        self.markdown = markdown
        self.run: list[str] = []
        self.pieces: list[str] = []
        self._code = ""  # the source of the latest code span

    def settle(self) -> int:
        """Closes the run of text, and returns the position after it."""
        if self.run:
            text = "".join(self.run)
            self.run.clear()
            if text := text if text.isascii() else seen(text):
                self.pieces.append(escape(text) if self.markdown else text)
        return len(self.pieces)

    def markup(self, markup: str) -> None:
        self.settle()
        if markup[0] == "[" and self.pieces and self.pieces[-1][-1] == "!":  # or it would be an image
            self.pieces[-1] = self.pieces[-1][:-1] + "\\!"
        self.pieces.append(markup)

    def code(self, source: str) -> None:
        if not self.markdown or not (code := plain(source)):
            self.run.append(source)
            return
        if source[0].isspace():
            self.run.append(" ")
        if self.settle() and self.pieces[-1] == code_span(self._code):  # two spans that touch are one
            if len(self._code) < _MAX_JOINED:
                self.pieces.pop()
                code = self._code + code
            else:
                self.pieces.append(" ")
        self._code = code
        self.pieces.append(code_span(code))
        if source[-1].isspace():
            self.run.append(" ")

    def take(self, start: int) -> tuple[str, str]:
        """Removes what follows a position, but for leading space. Returns it and its trailing space."""
        self.settle()
        text = "".join(self.pieces[start:])
        del self.pieces[start:]
        inner = text.strip().strip(BREAK + " \n\t\xa0")
        if len(inner) == len(text):
            return text, ""
        before, _, after = text.partition(inner) if inner else (text, "", "")
        if before:
            self.pieces.append(before)
        return inner, after

    def emphasise(self, text: str, after: str, mark: str) -> None:
        self.settle()
        if text and self.pieces and self.pieces[-1] == mark:  # two that touch are one
            self.pieces[-1:] = text, mark
        elif text:
            self.pieces += (mark, text, mark) if any(map(str.isalnum, text)) or mark == "~~" else (text,)
        if after:
            self.pieces.append(after)

    def finish(self) -> str:
        """Empties this, and returns its text with white space collapsed."""
        if self.pieces:
            self.settle()
            text = "".join(self.pieces).strip()
            self.pieces.clear()
        else:
            text = "".join(self.run)
            self.run.clear()
            text = (text if text.isascii() else seen(text)).strip()
            text = escape(text) if self.markdown else text
        if "\n" not in text and "  " not in text and text.isprintable():
            return text
        text = _SPACES.sub(" ", text) if "\u3000" in text else " ".join(text.split())
        return text.replace(_KEPT_SPACE, " ")
