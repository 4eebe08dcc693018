"""A question and its answers, from the Stack Exchange API."""

from __future__ import annotations

import re
import time
from html import escape, unescape
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from outrider.fetch.readers.sites import posts
from outrider.fetch.readers.sites.base import Content, Reply, Request, Site, Steps
from outrider.model.attempt import Failure
from outrider.support.patterns import pattern

if TYPE_CHECKING:
    from yarl import URL

# The kind of post, its number, and the number of an answer that follows a question's title.
_POST = pattern(r"/(q|questions|a|answers)/([0-9]{1,10})(?:/[^/]*/([0-9]+)/?|/.*)?")
_NO_POSTS = ("api", "chat", "data", "area51")
_PAGE_SIZE, _MOST_PAGES = 100, 3
_THROTTLED = 502
_DAY_S = 86_400
_GONE = Content(
    "Not found",
    "text/plain",
    status=404,
    note="Stack Exchange has no such post. It was deleted or moved, or never existed.",
    is_last_resort=True,
)

Post = dict[str, Any]


class StackExchange(Site):
    api = "https://api.stackexchange.com/2.3"
    token_parameter = "key"
    example = "https://stackoverflow.com/q/11227809"
    # More than 30 brings a ban.
    per_second = 25

    def takes(self, url: URL) -> bool:
        return bool(_POST.fullmatch(url.path)) and _site(url).partition(".")[0] not in _NO_POSTS

    def lacks(self, url: URL) -> str:
        return "some of the answers"

    def read(self, url: URL) -> Steps[Content]:
        site, asked = _site(url), _POST.fullmatch(url.path)
        assert asked
        question = yield from self._question(site, asked[2], is_answer=asked[1] in ("a", "answers"))
        if question is None:
            return _GONE
        number, notes = str(int(question["question_id"])), []
        answers: list[Post] = []
        if question["answer_count"]:
            answers, is_whole = yield from self._list(site, "questions/{}/answers", number, sort="votes")
            if not is_whole:
                notes.append(f"Only the {len(answers)} answers with the most votes were read.")
        # The answer that the address names, then the accepted one, then the rest by votes.
        answers.sort(key=lambda each: (str(each["answer_id"]) not in asked.groups(), not each["is_accepted"]))
        comments, is_whole = yield from self._comments(
            site, [number, *(each["answer_id"] for each in answers)]
        )
        if not is_whole:
            notes.append(f"{'Some comments' if comments else 'Comments'} under the posts are left out.")
        return Content(
            _thread(site, question, answers, comments),
            title=unescape(question["title"]),
            author=_author(question),
            published=_day(question["creation_date"]),
            note=" ".join(notes),
        )

    def rest_after(self, reply: Reply) -> Failure | None:
        data = reply.as_response().json()
        if not isinstance(data, dict):
            return super().rest_after(reply)
        if data.get("quota_remaining") == 0:
            # The reply names no reset. The refusal of the next call does.
            return Failure("quota", "the day's calls are spent", retry_after=3600)
        if backoff := data.get("backoff"):
            return Failure("rate_limited", "the API asked for a pause", retry_after=float(backoff))
        said = str(data.get("error_message"))
        if data.get("error_id") == _THROTTLED:
            wait = re.search(r"(\d{1,6}) seconds", said)
            seconds = min(int(wait[1]), _DAY_S) if wait else 60
            return Failure(
                "quota" if seconds > 600 else "rate_limited", "too many calls", retry_after=seconds
            )
        if self.has_token and reply.status != 200 and re.search(r"\bkey\b", said):
            return Failure("auth", "the token was refused")
        return super().rest_after(reply)

    def _question(self, site: str, number: str, *, is_answer: bool) -> Steps[Post | None]:
        """Posts share one series of numbers, and the site takes either kind of address for either."""
        for method in ("answers/{}", "questions/{}") if is_answer else ("questions/{}", "answers/{}"):
            found, _ = yield from self._list(site, method, number)
            if found and method == "answers/{}":
                found, _ = yield from self._list(site, "questions/{}", str(int(found[0]["question_id"])))
            if found:
                return found[0]
        return None

    def _comments(self, site: str, numbers: list[Any]) -> Steps[tuple[list[Post], bool]]:
        """Without a key, a third call for each question would take too much of the day's 300."""
        if not self.has_token:
            return [], False
        joined = ";".join(str(int(number)) for number in numbers[:_PAGE_SIZE])
        try:
            comments, is_whole = yield from self._list(site, "posts/{}/comments", joined, sort="votes")
        except Failure:
            return [], False
        return comments, is_whole and len(numbers) <= _PAGE_SIZE

    def _list(
        self, site: str, method: str, ids: str, sort: str | None = None
    ) -> Steps[tuple[list[Post], bool]]:
        """The items, and whether those are all. A back-off holds for one method."""
        found: list[Post] = []
        params: dict[str, Any] = {"site": site, "filter": "withbody", "pagesize": _PAGE_SIZE, "sort": sort}
        for page in range(1, _MOST_PAGES + 1):
            reply = yield Request(f"{self.api}/{method.format(ids)}", {**params, "page": page}, limit=method)
            data = reply.json()
            found += data["items"]
            if not data.get("has_more"):
                return found, True
        return found, False


def _site(url: URL) -> str:
    return (url.raw_host or "").removeprefix("www.").rstrip(".")


def _thread(site: str, question: Post, answers: list[Post], comments: list[Post]) -> str:
    def post(anchor: str, heading: str, post: Post, number: int, address: str) -> str:
        edited = post.get("last_edit_date")
        about = posts.line(
            _byline(post),
            posts.link(address, _day(post["creation_date"])),
            edited and f"edited {_day(edited)}",
        )
        under = [each for each in comments if each["post_id"] == number]
        under.sort(key=itemgetter("creation_date"))
        remarks = posts.items(
            f"{each['body']} – {_byline(each)}, {_day(each['creation_date'])}, score {int(each['score'])}"
            for each in under
        )
        body = post["body"] + (f"<p>Comments:</p>{remarks}" if under else "")
        return posts.section(anchor, f"{heading} (score {int(post['score'])})", about, body)

    # The API's terms ask that the network be named as the source.
    source = f"From {escape(site)}, of the Stack Exchange network, under CC BY-SA"
    closed = question.get("closed_reason")
    number = int(question["question_id"])
    parts = [
        f"<h1>{escape(unescape(question['title']))}</h1>",
        posts.line(
            source, escape(f"Tags: {', '.join(question['tags'])}"), closed and escape(f"Closed: {closed}")
        ),
        post("question", "Question", question, number, f"https://{site}/q/{number}"),
    ]
    for answer in answers:
        number, kind = int(answer["answer_id"]), "Accepted answer" if answer["is_accepted"] else "Answer"
        heading = f"{kind} by {_author(answer)}"
        # The site has both anchors.
        parts += (
            f'<div id="answer-{number}">',
            post(str(number), heading, answer, number, f"https://{site}/a/{number}"),
            "</div>",
        )
    if moved := question.get("migrated_to"):
        address = f"{moved['other_site']['site_url']}/q/{moved['question_id']}"
        parts.append(f"<p>The question has moved, with its answers, to {escape(address)}</p>")
    elif not answers:
        parts.append("<p>There are no answers.</p>")
    return "".join(parts)


def _author(post: Post) -> str:
    return unescape(post.get("owner", {}).get("display_name") or "a deleted user")


def _byline(post: Post) -> str:
    return posts.link(post.get("owner", {}).get("link"), _author(post))


def _day(epoch: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(epoch))
