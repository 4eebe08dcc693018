"""News and images, on every engine that has them."""

import pytest

from outrider.engines import BUILT_IN, load
from tests.support.vendors import CHANNELS, DATE, PAGES, as_events, as_json, error, exa, tool_result

URL, TITLE, TEXT = PAGES[0]
IMAGE, SMALL = "https://images.example/tides.jpg", "https://images.example/small.jpg"
ROW = {"url": URL, "title": TITLE}
LINKED = {"link": URL, "title": TITLE}


def instance(**fields):
    return as_json({"results": [ROW | fields]})


def firecrawl(**groups):
    return as_json({"success": True, "data": groups})


# For each channel: what marks the request, the reply, and the hit's url, image and thumbnail.
# fmt: off
IMAGES = {
    **dict.fromkeys(["searxng", "rustxng"], ("'categories': 'images'",
        instance(img_src=IMAGE, thumbnail_src=SMALL, category="images"), (URL, IMAGE, SMALL))),
    **dict.fromkeys(["tavily", "tavily-keyless"], ("'include_images': True",
        as_json({"results": [ROW], "images": [{"url": IMAGE, "description": TITLE}]}), (IMAGE, IMAGE, None))),
    "brave": ("/res/v1/images/search",
        instance(properties={"url": IMAGE}, thumbnail={"src": SMALL}), (URL, IMAGE, SMALL)),
    **dict.fromkeys(["firecrawl", "firecrawl-keyless"], ("'sources': [{'type': 'images'}]",
        firecrawl(images=[ROW | {"imageUrl": IMAGE}]), (URL, IMAGE, None))),
    "parallel": ("/v1/images/search",
        as_json({"results": [{"title": TITLE, "source_page_url": URL, "image_url": IMAGE}]}),
        (URL, IMAGE, None)),
    "serper": ("serper.dev/images",
        as_json({"images": [LINKED | {"imageUrl": IMAGE, "thumbnailUrl": SMALL}]}), (URL, IMAGE, SMALL)),
    "linkup": ("'includeImages': True",
        as_json({"results": [{"type": "text", "url": URL}, {"type": "image", "url": IMAGE, "name": TITLE}]}),
        (IMAGE, IMAGE, None)),
    "jina": ("'type': 'images'", as_json({"data": [ROW | {"imageUrl": IMAGE}]}), (URL, IMAGE, None)),
}
# The same, with only the thumbnail of the hit.
NEWS = {
    **dict.fromkeys(["searxng", "rustxng"], ("'categories': 'news'",
        instance(content=TEXT, publishedDate=DATE, img_src=SMALL, category="news"), SMALL)),
    **dict.fromkeys(["tavily", "tavily-keyless"], ("'topic': 'news'",
        instance(content=TEXT, published_date=DATE), None)),
    "brave": ("/res/v1/news/search",
        instance(description=TEXT, page_age=DATE, thumbnail={"src": SMALL}), SMALL),
    "exa": ("'category': 'news'", exa(PAGES[:1]), None),
    "exa-keyless": ("'category': 'news'", as_events(tool_result(exa(PAGES[:1]).body)), None),
    **dict.fromkeys(["firecrawl", "firecrawl-keyless"], ("'sources': [{'type': 'news'}]",
        firecrawl(news=[ROW | {"snippet": TEXT, "date": DATE, "imageUrl": SMALL}]), SMALL)),
    "serper": ("serper.dev/news",
        as_json({"news": [LINKED | {"snippet": TEXT, "date": DATE, "imageUrl": SMALL}]}), SMALL),
    "you": ("/v1/search", as_json({"results": {"web": [{"url": PAGES[1].url}],
        "news": [ROW | {"description": TEXT, "page_age": DATE, "thumbnail_url": SMALL}]}}), SMALL),
    "jina": ("'type': 'news'",
        as_json({"data": [ROW | {"description": TEXT, "date": DATE, "imageUrl": SMALL}]}), SMALL),
}
# fmt: on
SAMPLES = {"images": IMAGES, "news": NEWS}


@pytest.mark.parametrize("name", IMAGES)
async def test_images(name, internet, ask):
    mark, reply, (url, image, thumbnail) = IMAGES[name]
    sent = internet(reply)
    [hit] = (await ask(CHANNELS[name], categories="images")).results
    assert [mark in str(request) for request in sent] == [True]
    assert (hit.url, hit.title, hit.image, hit.thumbnail) == (url, TITLE, image, thumbnail)


@pytest.mark.parametrize("name", NEWS)
async def test_news(name, internet, ask):
    mark, reply, thumbnail = NEWS[name]
    sent = internet(reply)
    [hit] = (await ask(CHANNELS[name], categories="news")).results
    assert [mark in str(request) for request in sent] == [True]
    assert (hit.url, hit.title, hit.snippet, hit.published) == (URL, TITLE, TEXT, f"{DATE}T00:00:00Z")
    assert (hit.image, hit.thumbnail) == (None, thumbnail)


@pytest.mark.parametrize("category", SAMPLES)
async def test_an_engine_has_a_sample_or_is_skipped(category, internet, ask):
    sampled = {CHANNELS[name].engine for name in SAMPLES[category]}
    sent = internet(error(500))
    for name in BUILT_IN.keys() - sampled:
        assert category not in load(name).categories
        [attempt] = (await ask(CHANNELS[name], categories=category)).attempts
        assert (attempt.outcome, attempt.detail) == ("skipped", f"cannot search the categories {category}")
    assert not sent


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {"time_range": "day"}) for name in ("tavily", "brave", "firecrawl", "parallel", "linkup")),
        ("tavily", {"safe_search": "strict"}),
        ("firecrawl", {"categories": "news", "time_range": "day"}),
        ("parallel-keyless", {}),
    ],
)
async def test_a_filter_that_reaches_only_web_results_is_not_dropped(name, options, internet, ask):
    sent = internet(error(500))
    [attempt] = (await ask(CHANNELS[name], **{"categories": "images"} | options)).attempts
    assert (attempt.outcome, sent) == ("skipped", [])


async def test_brave_has_no_moderate_filter_for_images_and_gives_more_of_them(internet, ask):
    sent = internet(IMAGES["brave"][1])
    await ask(CHANNELS["brave"], categories="images", safe_search="moderate", limit=50)
    assert sent[0].params == {"q": "tides", "count": "50", "safesearch": "strict"}


async def test_braves_images_have_later_pages(internet, ask):
    found = [ROW | {"properties": {"url": f"{IMAGE}?{rank}"}} for rank in range(100)]
    sent = internet(lambda request: as_json({"results": found[: int(request.params["count"])]}))
    reply = await ask(CHANNELS["brave"], categories="images", limit=3, page=3)
    assert [hit.image for hit in reply.results] == [f"{IMAGE}?{rank}" for rank in (6, 7, 8)]
    assert "offset" not in sent[0].params


async def test_tavily_images_without_descriptions(internet, ask):
    internet(as_json({"results": [], "images": [IMAGE]}))
    assert [hit.image for hit in (await ask(CHANNELS["tavily"], categories="images")).results] == [IMAGE]


async def test_an_instances_picture_beside_a_web_result_is_not_an_image_hit(internet, ask):
    picture = {"url": PAGES[1].url, "img_src": IMAGE, "template": "images.html"}
    internet(as_json({"results": [ROW | {"img_src": IMAGE, "thumbnail": SMALL}, picture]}))
    hits = (await ask(CHANNELS["searxng"], categories="general,images")).results
    assert [(hit.image, hit.thumbnail) for hit in hits] == [(None, None), (IMAGE, None)]
