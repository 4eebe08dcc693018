"""The yardstick: the least that a function on aiohttp and orjson must do to pass on one engine's hits."""

import asyncio

import aiohttp
import orjson
from gateway import calling

HEADERS = {"User-Agent": "Bare", "Accept": "application/json, text/html;q=0.9", "Accept-Language": "*"}


def connect(urls):
    async def open_session():
        return aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())

    async def search(query):
        params = {"q": query, "format": "json"}
        async with session.get(f"{urls[0]}/search", params=params, headers=HEADERS) as response:
            rows = orjson.loads(await response.read())["results"]
        hits = [{"url": row["url"], "title": row["title"], "snippet": row["content"]} for row in rows]
        return orjson.dumps({"query": query, "results": hits}).decode()

    def handler(event, context):
        body = loop.run_until_complete(search(orjson.loads(event["body"])["query"]))
        return {"statusCode": 200, "headers": {"content-type": "application/json"}, "body": body}

    loop = asyncio.new_event_loop()
    session = loop.run_until_complete(open_session())
    return calling(handler)
