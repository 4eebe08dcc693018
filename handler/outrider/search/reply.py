"""Turns a race into the caller's reply, or into the error that says why there is none."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from outrider.backends.engine import EngineBackend
from outrider.model.errors import AllEnginesFailed, DeadlineExceeded
from outrider.model.search_reply import SearchReply
from outrider.schedule.race import Race
from outrider.search.fusion import Answer, fuse
from outrider.support.text import one_line, printable

if TYPE_CHECKING:
    from outrider.search.job import SearchJob, SearchRun

SearchRace = Race[EngineBackend, Answer]

_MOST_SUGGESTIONS = 8


def answers_of(job: SearchJob, winners: list[SearchRun], held: Sequence[SearchRun] = ()) -> list[Answer]:
    """In race mode, only the first good answer counts. Otherwise weak answers follow the good ones."""
    runs = job.in_plan_order(winners) if job.request.mode == "merge" else winners
    runs = runs + [run for run in held if run.kind == "weak"]
    if winners and job.request.mode == "race":
        runs = runs[:1]
    return job.unseen([run.answer for run in runs if run.answer])


def reply_of(race: SearchRace, job: SearchJob) -> SearchReply:
    request, attempts = job.request, race.attempts()
    answers = answers_of(job, race.winners, race.held)
    weak = bool(answers) and not race.winners
    if not answers:
        # A one-site engine's "no results" stands only if no other engine could have taken the search.
        unable = {run.backend.name for run in race.runs if job.inability(run.backend)}
        if not race.held and {each.outcome for each in attempts if each.engine not in unable} != {"empty"}:
            story = "; ".join(map(str, attempts)) or "the plan has no engine that is switched on"
            if race.ran_out_of_time:
                raise DeadlineExceeded(
                    f"no engine answered within {request.deadline_ms:,} ms: {story}", attempts
                )
            raise AllEnginesFailed(f"no engine could answer: {story}", attempts)
        # An empty answer may still suggest a better spelling.
        answers = [run.answer._replace(pages={}) for run in race.runs if run.answer]
    text, suggestions = None, {}
    for answer in answers:
        text = text or answer.text
        for hint in filter(None, map(one_line, answer.suggestions)):
            suggestions[hint] = True
    for run in race.held:
        if run.answer and not run.answer.pages:
            text = text or run.answer.text
    hits = fuse(answers, request.most_hits)
    return SearchReply(
        request.written_query or request.query,
        hits,
        attempts,
        printable(text) if text else None,
        list(suggestions)[:_MOST_SUGGESTIONS],
        truncated=any(hit.truncated for hit in hits),
        weak=weak,
    )


def is_worth_keeping(race: SearchRace, *, was_hurried: bool) -> bool:
    """Not if the next search might well do better. `was_hurried`: it had less time than the setting."""
    if race.ran_out_of_time:
        return False
    if was_hurried and any(run.verdict and run.verdict.outcome == "timeout" for run in race.runs):
        return False
    # Nor if only a one-site fallback answered.
    return any(run.backend.general or run.tier == 0 for run in race.winners)
