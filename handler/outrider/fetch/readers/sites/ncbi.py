"""PubMed's abstracts and PMC's articles, from NCBI's E-utilities."""

from __future__ import annotations

import datetime
from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from outrider.fetch.readers.sites import jats, posts
from outrider.fetch.readers.sites.base import Content, Reply, Request, Site, Steps
from outrider.fetch.readers.sites.jats import text_of
from outrider.model.attempt import Failure
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from yarl import URL

_ARTICLE = pattern(
    r"(?i)(?:pubmed\.ncbi\.nlm\.nih\.gov|(?:www\.)?ncbi\.nlm\.nih\.gov(?:/m)?/pubmed)/(?P<pubmed>[0-9]{1,9})/?"
    r"|(?:pmc\.ncbi\.nlm\.nih\.gov|(?:www\.)?ncbi\.nlm\.nih\.gov(?:/labs)?/pmc)/articles/(?:PMC)?(?P<pmc>[0-9]{1,9})/?"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_ONLY_ABSTRACT = (
    "PMC's API does not give this article's full text, so this is only its citation and abstract."
)
# By PubMed's names for them, and then by PMC's.
_NOTICES = {
    "RetractionIn": "Retracted in",
    "ErratumIn": "Erratum in",
    "ExpressionOfConcernIn": "Concern raised in",
    "retraction-forward": "Retracted in",
    "correction-forward": "Erratum in",
}


class Ncbi(Site):
    api = "https://eutils.ncbi.nlm.nih.gov/entrez/eutils/efetch.fcgi"
    token_parameter = "api_key"
    example = "https://pubmed.ncbi.nlm.nih.gov/23193287/"
    has_quota = False
    per_second, per_second_with_token = 3, 10

    def takes(self, url: URL) -> bool:
        return bool(_ARTICLE.fullmatch(f"{url.host}{url.path}"))

    def lacks(self, url: URL) -> str:
        return "part of the article"

    def read(self, url: URL) -> Steps[Content]:
        asked = _ARTICLE.fullmatch(f"{url.host}{url.path}")
        assert asked
        database = "pmc" if asked["pmc"] else "pubmed"
        params = {"db": database, "id": asked[database], "retmode": "xml", "tool": "outrider"}
        reply = yield Request(self.api, params)
        # This parser loads no DTD, and bounds the growth of entities.
        records = ElementTree.fromstring(reply.check().body)
        if database == "pmc":
            if (article := records.find("article")) is not None:
                return _full_text(article)
        else:
            for record in records:
                if record.findtext("*/PMID") == str(int(asked[database])):
                    return _abstract(record)
        raise Failure("empty", "NCBI has no such article")

    def rest_after(self, reply: Reply) -> Failure | None:
        if self.has_token and reply.status == 400 and b"API key" in reply.body:
            return Failure("auth", "the token was refused")
        return super().rest_after(reply)


def _abstract(record: Element) -> Content:
    """Of a journal's article, or of a book's chapter."""
    title = text_of(record.find(".//ArticleTitle")) or text_of(record.find(".//BookTitle"))
    authors = [
        text_of(each.find("CollectiveName")) or _joined(each, "ForeName", "LastName")
        for each in record.iterfind("*/Article/AuthorList/Author")
    ] or [_joined(each, "ForeName", "LastName") for each in record.iterfind("*/AuthorList/Author")]
    ids = {each.get("IdType"): text_of(each) for each in record.iterfind("*/ArticleIdList/ArticleId")}
    date = record.find(".//PubDate")
    citation = _citation(
        text_of(record.find(".//Journal/Title")) or text_of(record.find(".//BookTitle")),
        " ".join(map(text_of, date)) if date is not None else "",
        *(text_of(record.find(f".//{name}")) for name in ("Volume", "Issue", "MedlinePgn")),
    )
    parts = [
        _head(title, authors, citation, ids.get("doi"), ids.get("pubmed"), ids.get("pmc")),
        _listed("Type", record.iterfind(".//PublicationType")),
        *(
            _notice(each.get("RefType"), text_of(each.find("RefSource")))
            for each in record.iterfind(".//CommentsCorrections")
        ),
        '<h2 id="abstract">Abstract</h2>',
    ]
    paragraphs = record.findall(".//AbstractText")
    for each in paragraphs:
        label = f"<strong>{escape(each.get('Label', ''))}:</strong> " if each.get("Label") else ""
        parts.append(f"<p>{label}{jats.inner(each)}</p>")
    parts += [
        "" if paragraphs else "<p>PubMed has no abstract of this article.</p>",
        _listed("Keywords", record.iterfind(".//Keyword")),
        _listed("MeSH terms", record.iterfind(".//MeshHeading/DescriptorName")),
        _listed("Conflicts of interest", record.iterfind(".//CoiStatement")),
    ]
    return Content(
        "".join(parts),
        title=title,
        author=", ".join(authors),
        published=_day(date) or _day(record.find(".//ArticleDate")),
    )


def _full_text(article: Element) -> Content:
    meta = article.find("front/article-meta")
    assert meta is not None
    title = text_of(meta.find("title-group/article-title"))
    authors = [
        _joined(each, ".//given-names", ".//surname")
        if each.find("collab") is None
        else (each.findtext("collab") or "").strip()
        for each in meta.iterfind("contrib-group/contrib")
        if each.get("contrib-type", "author") == "author"
    ]
    ids = {each.get("pub-id-type"): text_of(each) for each in meta.iterfind("article-id")}
    day = next(filter(None, map(_day, meta.iterfind("pub-date"))), "")
    pages = "-".join(filter(None, (meta.findtext("fpage"), meta.findtext("lpage"))))
    citation = _citation(
        text_of(article.find("front//journal-title")),
        day or text_of(meta.find("pub-date/year")),
        text_of(meta.find("volume")),
        text_of(meta.find("issue")),
        pages or text_of(meta.find("elocation-id")),
    )
    parts = [_head(title, authors, citation, ids.get("doi"), ids.get("pmid"), None)]
    parts += (
        _notice(each.get("related-article-type"), each.get(jats.HREF) or text_of(each))
        for each in meta.iterfind("related-article")
    )
    has_body = bool(text_of(article.find("body")))
    return Content(
        "".join(parts) + jats.to_html(article),
        title=title,
        author=", ".join(authors),
        published=day,
        note="" if has_body else _ONLY_ABSTRACT,
        is_last_resort=not has_body,
    )


def _head(
    title: str, authors: list[str], citation: str, doi: str | None, pmid: str | None, pmc: str | None
) -> str:
    links = posts.line(
        escape(citation),
        doi and posts.link(f"https://doi.org/{doi}", f"doi:{doi}"),
        pmid and escape(f"PMID {pmid}"),
        pmc and posts.link(f"https://pmc.ncbi.nlm.nih.gov/articles/{pmc}/", f"Full text: {pmc}"),
    )
    return f"<h1>{escape(title)}</h1><p>{escape(', '.join(authors))}</p>{links}"


def _citation(journal: str, date: str, volume: str, issue: str, pages: str) -> str:
    return f"{journal}. {date}{volume and f';{volume}'}{issue and f'({issue})'}{pages and f':{pages}'}"


def _notice(kind: str | None, source: str) -> str:
    name = _NOTICES.get(kind or "")
    return f"<p><strong>{name}:</strong> {escape(source or 'a later notice')}</p>" if name else ""


def _listed(label: str, elements: Iterable[Element]) -> str:
    listed = "; ".join(map(text_of, elements))
    return f"<p>{label}: {escape(listed)}</p>" if listed else ""


def _joined(element: Element, *paths: str) -> str:
    return " ".join(filter(None, (text_of(element.find(path)) for path in paths)))


def _day(date: Element | None) -> str:
    """Empty unless it names the day."""
    parts = {each.tag.lower(): text_of(each).lower() for each in (() if date is None else date)}
    month = parts.get("month", "")
    try:
        number = _MONTHS.index(month) + 1 if month in _MONTHS else int(month)
        return datetime.date(int(parts["year"]), number, int(parts["day"])).isoformat()
    except (KeyError, ValueError):
        return ""
