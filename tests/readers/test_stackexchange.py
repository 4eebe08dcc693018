import asyncio
import re

import pytest

from outrider import UnreadablePage
from tests.support.known_sites import PLAIN_PAGE, html, json
from tests.support.site_replies import ANSWERS, STACK, WALL, items, post, question, stack_routes, story

QUESTION = "https://stackoverflow.com/questions/5/why"


@pytest.fixture(autouse=True)
def _walled(sites):
    sites.routes |= stack_routes()
    sites.otherwise = WALL


def headings(page):
    return re.findall(r"^## (.*)", page.content, re.M)


async def test_a_question_with_its_answers_and_their_credit(sites):
    page = await sites.read(QUESTION)
    assert headings(page) == [
        "Question (score 3)",
        "Accepted answer by user2 (score 9)",
        "Answer by user1 (score 40)",
    ]
    assert (
        "[user1](https://stackoverflow.com/users/40) · [2026-03-04](https://stackoverflow.com/a/61)"
        in page.content
    )
    assert "From stackoverflow.com, of the Stack Exchange network, under CC BY-SA" in page.content
    assert (page.title, page.author, page.published) == ('Why "nests" fall', "useré", "2026-03-04")
    assert page.note == "Comments under the posts are left out."
    assert len(sites.seen) == 2


@pytest.mark.parametrize("fragment", ["61", "answer-61"])
async def test_an_answers_anchor_gives_that_answer_whole(sites, fragment):
    page = await sites.read(f"{QUESTION}/61#{fragment}")
    assert headings(page) == ["Answer by user1 (score 40)"]
    assert "tie(nest)" in page.content


@pytest.mark.parametrize("path", ["a/61/1234", "q/61", "questions/5/why/61"])
async def test_an_answers_own_address_puts_it_first(sites, path):
    sites.routes[f"{STACK}/questions/61"] = items()
    sites.routes[f"{STACK}/answers/61"] = items({"question_id": 5})
    assert headings(await sites.read(f"https://stackoverflow.com/{path}"))[1] == "Answer by user1 (score 40)"


@pytest.mark.parametrize("host", ["ru.stackoverflow.com", "unix.meta.stackexchange.com", "www.askubuntu.com"])
async def test_each_site_is_named_by_its_host(sites, host):
    await sites.read(f"https://{host}/q/5")
    assert sites.seen[0].query["site"] == host.removeprefix("www.")


async def test_a_question_without_answers_takes_one_call(sites):
    sites.routes[f"{STACK}/questions/5"] = items(
        question(answer_count=0, owner={}, closed_reason="Duplicate")
    )
    page = await sites.read(QUESTION)
    for part in ("There are no answers.", "a deleted user", "Closed: Duplicate"):
        assert part in page.content
    assert len(sites.seen) == 1


async def test_answers_come_in_pages(sites):
    def answers(request):
        page = int(request.query["page"])
        return items(ANSWERS[page - 1], has_more=page == 1)(request)

    sites.routes[f"{STACK}/questions/5/answers"] = answers
    assert len(headings(await sites.read(QUESTION))) == 3


async def test_a_key_brings_the_comments(sites):
    sites.routes[f"{STACK}/posts/5;62;61/comments"] = items(
        post("user3", "Twine <b>rots</b>.", 7, post_id=61)
    )
    page = await sites.read(f"{QUESTION}#61", {"sites": {"stackexchange": {"token": "a-key"}}})
    assert "Twine **rots**. – [user3]" in page.content
    assert not page.note


async def test_a_deleted_question_is_a_404_unless_its_page_knows_better(sites):
    sites.routes |= {f"{STACK}/questions/5": items(), f"{STACK}/answers/5": items()}
    page = await sites.read(QUESTION)
    assert (page.status, story(page)) == (404, [("stackexchange", "empty"), ("direct", "blocked")])
    assert "deleted" in page.note
    sites.otherwise = html(PLAIN_PAGE)
    assert (await sites.read(QUESTION)).title == "As sent"


async def test_a_spent_quota_rests_until_the_time_that_it_names(sites):
    said = "too many requests from this IP, more requests available in 40000 seconds"
    sites.routes[f"{STACK}/questions/5"] = json({"error_id": 502, "error_message": said}, 400)
    async with sites.client() as client:
        for cause in ("quota", "resting for"):
            with pytest.raises(UnreadablePage, match=f"bot wall.*stackexchange: .*{cause}"):
                await client.fetch(QUESTION)
        assert 39_900 < (await client.status()).sites[1].rest_s <= 40_000
    assert len(sites.asked("api.")) == 1


@pytest.mark.parametrize(("seconds", "reader"), [(0.3, "stackexchange"), (30, "direct")])
async def test_a_back_off_holds_for_its_own_method(sites, seconds, reader):
    clock, times = asyncio.get_running_loop().time, []
    sites.routes[f"{STACK}/questions/5"] = lambda request: (
        times.append(clock()) or items(question(), backoff=seconds)(request)
    )
    sites.otherwise = html(PLAIN_PAGE)
    async with sites.client() as client:
        assert len(headings(await client.fetch(QUESTION))) == 3
        assert (await client.fetch(QUESTION, fresh=True)).reader == reader
    assert len(times) == 1 if reader == "direct" else times[1] - times[0] > 0.29


async def test_a_question_that_has_moved_says_where_its_answers_are(sites):
    moved = {"other_site": {"site_url": "https://superuser.com"}, "question_id": 77}
    sites.routes[f"{STACK}/questions/5"] = items(question(answer_count=0, migrated_to=moved))
    page = await sites.read("https://stackoverflow.com/q/5")
    assert page.content.endswith("with its answers, to https://superuser.com/q/77")


@pytest.fixture
def front(sites):
    """A page that links to fifty questions."""
    links = "".join(f'<li><a href="/questions/{n}/why">Why nests fall, part {n}</a>' for n in range(100, 150))
    sites.routes["stackoverflow.com/questions"] = html(f"{PLAIN_PAGE}<ul>{links}</ul>")
    sites.routes["stackoverflow.com/robots.txt"] = html("", 404)
    for number in range(100, 150):
        sites.routes[f"{STACK}/questions/{number}"] = items(
            question(question_id=number, title=f"Nest {number}")
        )
        sites.routes[f"{STACK}/questions/{number}/answers"] = items(*ANSWERS)
    return "https://stackoverflow.com/questions"


async def test_a_map_and_nearest_spend_none_of_the_quota(sites, front):
    sites.routes["stackoverflow.com/question"] = html(PLAIN_PAGE, 404)
    sites.routes["stackoverflow.com/"] = sites.routes["stackoverflow.com/questions"]
    async with sites.client() as client:
        site_map = await client.map(front, limit=100)
        await client.fetch("https://stackoverflow.com/question", nearest=True)
    assert (len(site_map.links), site_map.truncated) == (51, True)
    assert site_map.note == "50 of the site's pages were not read, to spare the quota of its API."
    assert not sites.asked("api.")


async def test_follow_reads_three_questions_and_leaves_no_poorer_copy_of_the_rest(sites, front):
    async with sites.client() as client:
        reply = await client.fetch(front, query="why nests fall Osprey", follow=15)
        assert (len(reply.visited), len(sites.asked("api."))) == (4, 6)
        assert "12 of the site's pages were not read, to spare the quota" in reply.note
        assert (await client.fetch(f"{front}/105/why", query="nests")).reader == "stackexchange"


async def test_with_a_token_follow_reads_as_many_as_were_asked_for(sites, front):
    settings = {"sites": {"stackexchange": {"token": "a-key-of-some-length"}}}
    assert len((await sites.read(front, settings, query="why nests fall Osprey", follow=8)).visited) == 9
