"""What a site's reader is written with. It describes requests and parses replies, and does no I/O."""

from __future__ import annotations

from collections.abc import Generator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from outrider.model.attempt import Failure
from outrider.model.call import Response
from outrider.model.page import GONE

if TYPE_CHECKING:
    from yarl import URL

T = TypeVar("T")


class Request(NamedTuple):
    """One GET. `url` is already percent-encoded, and a parameter that is None is left out."""

    url: str
    params: Mapping[str, str | int | None] | None = None
    accept: str = "*/*"
    # Names a limit that the site keeps apart from its API's quota, so that it rests apart too.
    limit: str = ""


class Reply(NamedTuple):
    # After redirects.
    url: str
    status: int
    headers: Mapping[str, str]
    body: bytes
    # False if the body was cut at `fetch.max_bytes`.
    whole: bool = True

    def check(self) -> Reply:
        """Raises `Failure` unless the status is 200."""
        if self.status != 200:
            raise Failure("empty" if self.status in GONE else "error", f"HTTP {self.status}")
        return self

    def json(self) -> Any:
        """The JSON of a 200. Anything else raises `Failure`."""
        if not self.check().whole:
            raise Failure("error", "the reply is larger than fetch.max_bytes")
        if (data := self.as_response().json()) is None:
            raise Failure("error", "the reply is not JSON")
        return data

    def as_response(self) -> Response:
        return Response(self.status, self.headers, self.body)


class Content(NamedTuple):
    """What was read. It is converted like a download, but none of its HTML is left out as clutter."""

    body: str | bytes
    content_type: str = "text/html"
    title: str = ""
    author: str = ""
    published: str = ""
    # What is lacking. A model reads this as Outrider's own words, so it quotes nothing of the site's.
    note: str = ""
    whole: bool = True
    status: int = 200
    # The page may have more, so it is asked for too, and this is the result if the page cannot be read.
    is_last_resort: bool = False
    # Only where the content's links are relative to another address than the one asked for.
    url: str = ""


# Yields each request, and is sent its reply. A request that fails raises `Failure` at the yield.
Steps = Generator[Request, Reply, T]


@dataclass(frozen=True)
class Site:
    """Subclass it, and write `read`. The token is added to requests for `api`, and never seen here."""

    has_token: bool = False

    # A plug-in's domains, each with its subdomains.
    domains: ClassVar[tuple[str, ...]] = ()
    # The API's address. Calls to its host are paced, carry the token, and stop while its quota is spent.
    api: ClassVar[str] = ""
    # Whether the calls of an hour or a day are limited. A walk then makes few of them without a token.
    has_quota: ClassVar[bool] = True
    takes_token: ClassVar[bool] = True
    # The query parameter that carries the token. Without one, it goes in an `Authorization: Bearer` header.
    token_parameter: ClassVar[str | None] = None
    # An address for `outrider status --live` to read.
    example: ClassVar[str] = ""
    # The most calls to the API in a second, and the most with a token, if that differs.
    per_second: ClassVar[float | None] = None
    per_second_with_token: ClassVar[float | None] = None

    def takes(self, url: URL) -> bool:
        """Asked only of addresses in its domains."""
        return True

    def read(self, url: URL) -> Steps[Content]:
        """If it raises, the page is read instead."""
        raise NotImplementedError

    def lacks(self, url: URL) -> str:
        """Ends the sentence "This is the page itself, which may lack …"."""
        return "some of its content"

    def rest_after(self, reply: Reply) -> Failure | None:
        """Why to stop calling, and for how long. With a 200 the reply is still used."""
        if reply.status == 429:
            return Failure("rate_limited", "HTTP 429", retry_after=reply.as_response().retry_after())
        return Failure("auth", "the token was refused") if reply.status == 401 and self.has_token else None

    def index_of(self, url: URL) -> str | None:
        """An address that it reads as `text/uri-list`, with the pages of the site that `url` is in."""
        return None
