"""LiteLLM: a direct call for one engine, which costs it least, and its router for several."""

import asyncio
import functools
import os


def connect(urls):
    # Else it downloads its price list at import.
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
    import litellm

    litellm.suppress_debug_info = True
    if len(urls) == 1:
        search = functools.partial(litellm.asearch, search_provider="searxng", api_base=urls[0])
    else:
        # Its Tavily provider honours the timeout; its SearXNG provider does not.
        tavily = {"search_provider": "tavily", "api_key": "simulated", "timeout": 2}
        tools = [{"search_tool_name": url, "litellm_params": {**tavily, "api_base": url}} for url in urls]
        router = litellm.Router(search_tools=tools, fallbacks=[{urls[0]: urls[1:]}], num_retries=0)
        search = functools.partial(router.asearch, search_tool_name=urls[0])
    loop = asyncio.new_event_loop()
    return lambda query: len(loop.run_until_complete(search(query=query)).results)
