"""Chromium is the judge of what a page shows. Scripts are off, and every request is refused."""

import random
import re
import unicodedata
from collections import Counter

import pytest
import turbohtml

from bench.scenarios import extraction
from outrider.extract.html import extract
from tests.support import needs
from tests.support.browser import chromium

SAMPLE = 40

# Each text node, and whether any of it is painted where a reader could scroll to.
JUDGE = """() => {
  const painted = (node) => {
    let element = node.parentElement;
    const style = getComputedStyle(element);
    while (getComputedStyle(element).display === "contents") element = element.parentElement;
    if (!element.checkVisibility({opacityProperty: true}) || style.visibility !== "visible") return false;
    if (style.contentVisibility === "hidden") return false;
    if (parseFloat(style.fontSize) < 2 || /^rgba.*, 0\\)$/.test(style.color)) return false;
    const range = document.createRange();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    if (!box.width || !box.height || box.right <= 0 || box.bottom <= 0) return false;
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      const {overflow, clip, clipPath, display} = getComputedStyle(outer);
      const isShut = outer.clientHeight < 2 || outer.clientWidth < 2;
      if (/hidden|clip/.test(overflow) && isShut && !/^(inline|contents)$/.test(display)) return false;
      if (/^rect\\(([01]px,? ?){4}\\)$/.test(clip) || /^inset\\((50|100)%\\)$/.test(clipPath)) return false;
    }
    return true;
  };
  // Without style sheets or scripts, only the page's own tags and attributes hide anything.
  document.querySelectorAll("style, link").forEach((sheet) => sheet.remove());
  document.querySelectorAll("details").forEach((fold) => { fold.removeAttribute("name"); fold.open = true; });
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  for (let node; (node = walker.nextNode()); ) {
    if (node.data.trim()) nodes.push([node.data, painted(node), !!node.parentElement.closest(EXCUSED)]);
  }
  return nodes;
}"""
# Where docs/extraction.md departs from a browser on purpose: classes that hide, folded or fading text,
# and what a script would rewrite.
EXCUSED = (
    ".hidden, .d-none, rt, math, [role=tabpanel], [role=region][aria-labelledby], [hidden=until-found], "
    "[id^='S:'], [style*=translate], [style*=transition], [style*=animation], [style*=will-change], "
    "[data-cfemail]"
)

STYLES = [
    *("display:none", "DISPLAY: None !important; display:block", "display:none;display:block"),
    *("visibility:hidden", "visibility:collapse", "content-visibility:hidden", "opacity:0", "opacity:0.5"),
    *("font-size:0", "font-size:1px", "font-size:0.8em", "color:transparent", "color:rgb(0 0 0 / 0)"),
    *("color:#0000", "color:#000", "height:0", "overflow:hidden", "overflow:hidden;height:0"),
    *("width:0;overflow:hidden", "max-height:0;overflow-y:hidden", "line-height:0;margin:-1px 0"),
    *("position:absolute;left:-999px", "position:fixed;top:-100vh", "position:relative;left:-5px"),
    *("text-indent:-9999px", "position:absolute;clip:rect(0,0,0,0)", "clip-path:inset(50%)"),
    *("transform:scale(0)", "transform:scale(0.9)", "height:0;padding-bottom:50%;overflow:hidden"),
]
OWN_PAGES = [
    *(f'<p>before</p><div style="{style}">inside <b>bold</b></div><p>after</p>' for style in STYLES),
    '<div style="visibility:hidden">outer <p style="visibility:visible">inner</p></div>',
    '<p hidden>one<p hidden style="display:block">two<div popover>three</div><template>four</template>five',
    "<dialog>shut</dialog><dialog open>open</dialog><details><summary>more</summary>folded</details>",
    "<noscript>plea</noscript><video>old</video><svg><title>name</title><text y=20>label</text></svg>",
    "<table><caption>heights</caption><tr><th>port<th hidden>key<th>tide<tr><td>north<td><pre>high</table>",
    "<dl><dt>term<dd>meaning</dl><ol type=a><li>first<li><del>struck</del> <q>said</q></ol><xmp><raw></xmp>",
    "<fieldset><legend>group</legend><label>field <input></label><button>send</button></fieldset>",
]


@pytest.fixture(scope="module")
def judge():
    with chromium() as browser:
        context = browser.new_context(java_script_enabled=False, offline=True)
        context.route("**/*", lambda route: route.abort())
        page = context.new_page()

        def nodes(html):
            html = re.sub(r"(?i)http-equiv=", "data-equiv=", html)  # no refresh
            page.set_content(html, wait_until="domcontentloaded")
            return page.evaluate(JUDGE.replace("EXCUSED", repr(EXCUSED)))

        yield nodes


def words(text):
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", re.sub("[\xad\u200b\u2060\ufeff]", "", text)))


def differences(judge, html):
    """The words that Chromium shows, those of them that are lost, and the hidden ones that are given."""
    nodes = judge(html)
    given = words(extract(turbohtml.parse(html), "https://example.test/", markdown=False, full=True).content)
    letters = "".join(given)  # a word may span text nodes, so each is sought among the letters
    shown = Counter(
        word for text, painted, excused in nodes if painted and not excused for word in words(text)
    )
    allowed = "".join(word for text, painted, excused in nodes if painted or excused for word in words(text))
    hidden = {word for text, painted, _ in nodes if not painted for word in words(text)}
    lost = Counter({word: count for word, count in shown.items() if word not in letters})
    return shown, lost, {word for word in hidden.intersection(given) if word not in allowed}


@pytest.mark.parametrize("html", OWN_PAGES)
def test_full_text_is_what_chromium_shows(judge, html):
    shown, lost, leaked = differences(judge, f"<!doctype html>{html}")
    assert shown
    assert not lost
    assert not leaked


def test_full_text_of_real_pages_is_what_chromium_shows(judge):
    pages = list(extraction.pages(needs.data("corpora/extraction/wcxb")))
    faults = {}
    for page in random.Random(0).sample(pages, SAMPLE):
        _, lost, leaked = differences(judge, page.html)
        if lost or leaked:
            faults[page.id] = {"lost": list(lost)[:10], "leaked": sorted(leaked)[:10]}
    assert faults == {}
