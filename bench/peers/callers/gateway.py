"""Calls a function as Lambda does for a request to its URL."""

TOKEN = "benchmark-token-0123456789"


class Context:
    def get_remaining_time_in_millis(self):
        return 30_000


def event(path, body):
    return {
        "version": "2.0",
        "rawPath": path,
        "rawQueryString": "",
        "headers": {
            "host": "function.example",
            "content-type": "application/json",
            "authorization": f"Bearer {TOKEN}",
        },
        "requestContext": {"http": {"method": "POST"}},
        "body": body,
        "isBase64Encoded": False,
    }


def calling(handler):
    """A function from a query to the number of hits."""

    def search(query):
        return handler(event("/v1/search", f'{{"query": "{query}"}}'), Context())["body"].count('"snippet"')

    return search
