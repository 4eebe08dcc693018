"""Outrider's Lambda door at its default settings, racing the engines that it is given."""

import os

from gateway import TOKEN, calling


def connect(urls):
    engines = {f"E{number}": url for number, url in enumerate(urls)}
    os.environ.setdefault("OUTRIDER_PLAN", "+".join(engines))
    os.environ["OUTRIDER_TOKEN"] = TOKEN
    for name, url in engines.items():
        os.environ[f"OUTRIDER_ENGINES__{name}__TYPE"] = "searxng"
        os.environ[f"OUTRIDER_ENGINES__{name}__URL"] = url
    # As Lambda does.
    os.environ["_HANDLER"] = "outrider.aws.handler"
    from outrider.aws import handler

    return calling(handler)
