"""Calls a function as Lambda does for a request to its URL."""

TOKEN = "benchmark-token-0123456789"


class Context:
    def get_remaining_time_in_millis(self):
        return 30_000


def calling(handler):
    """A function from a query to the number of hits."""

    def search(query):
        event = {
            "version": "2.0",
            "rawPath": "/v1/search",
            "rawQueryString": "",
            "headers": {
                "host": "function.example",
                "content-type": "application/json",
                "authorization": f"Bearer {TOKEN}",
            },
            "requestContext": {"http": {"method": "POST"}},
            "body": f'{{"query": "{query}"}}',
            "isBase64Encoded": False,
        }
        return handler(event, Context())["body"].count('"snippet"')

    return search
