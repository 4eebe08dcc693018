"""Turns a race into the caller's reply, or into the error that says why there is none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from outrider.model.attempt import Attempt
from outrider.model.errors import AllEnginesFailed, DeadlineExceeded
from outrider.model.search_reply import SearchReply
from outrider.search.fusion import fuse
from outrider.search.turns import Turn, milliseconds
from outrider.support.text import one_line, printable

if TYPE_CHECKING:
    from outrider.model.search_request import SearchRequest
    from outrider.search.race import Race

_MOST_SUGGESTIONS = 8


def reply_of(race: Race, request: SearchRequest, now: float, *, out_of_time: bool) -> SearchReply:
    turns = _turns_of(race, now)
    attempts = [
        Attempt(
            run.entrant.name,
            result.outcome,
            milliseconds(ended - run.started),
            result.detail,
            milliseconds(run.started - race.started),
        )
        for run, result, ended in turns
    ]
    answers = race.answers
    if not answers:
        # An engine that was resting or spent could have answered, so its silence is no evidence.
        could_answer = {turn.result.outcome for turn in turns if not turn.run.entrant.engine.refusal(request)}
        if not race.is_empty and could_answer != {"empty"}:
            story = "; ".join(map(str, attempts)) or "the plan has no engine that is switched on"
            if out_of_time:
                raise DeadlineExceeded(
                    f"no engine answered within {request.deadline_ms:,} ms: {story}", attempts
                )
            raise AllEnginesFailed(f"no engine could answer: {story}", attempts)
        # An empty answer may still suggest a better spelling.
        answers = [turn.result.answer for turn in race.turns if turn.result.answer]
    text = next((printable(answer.text) for answer in answers if answer.text), None)
    suggestions = dict.fromkeys(one_line(hint) for answer in answers for hint in answer.suggestions)
    return SearchReply(
        request.query, fuse(answers, request.limit), attempts, text, list(suggestions)[:_MOST_SUGGESTIONS]
    )


def _turns_of(race: Race, now: float) -> list[Turn]:
    """In order of starting. To a caller whose own deadline has come, those still running timed out."""
    turns = race.turns + [Turn(run, run.timed_out(now), now) for run in race.running.values()]
    last = {turn.run.entrant: turn for turn in turns}
    # Being passed over is not news of an engine that was asked after all.
    told = (turn for turn in turns if turn.result.outcome != "skipped" or turn is last[turn.run.entrant])
    return sorted(told, key=lambda turn: turn.run.wave)


def is_worth_keeping(race: Race) -> bool:
    """Not when a one-site fallback answered: the next search should try the real engines again."""
    return any(turn.run.entrant.engine.general or turn.run.tier == 0 for turn in race.winners)
