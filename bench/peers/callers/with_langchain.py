"""LangChain's SearXNG wrapper, by its asynchronous call, which costs it least. It takes one engine.

It connects anew for each search. Given an `aiosession`, it passes aiohttp an argument that aiohttp refuses.
"""

import asyncio

from langchain_community.utilities.searx_search import SearxSearchWrapper


def connect(urls):
    wrapper = SearxSearchWrapper(searx_host=f"{urls[0]}/search")
    loop = asyncio.new_event_loop()
    return lambda query: len(loop.run_until_complete(wrapper.aresults(query, 10)))
