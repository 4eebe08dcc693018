"""The race with a job of its own, which knows nothing of search."""

import asyncio

import pytest

from outrider.model.attempt import Failure
from outrider.schedule.allowance import Allowance
from outrider.schedule.backend import Backend
from outrider.schedule.estimate import Call
from outrider.schedule.job import Job, Verdict
from outrider.schedule.policy import Policy
from outrider.schedule.race import Race
from outrider.schedule.scheduler import Scheduler
from tests.support.virtual import VirtualLoop, virtually


class Scripted(Job):
    """Each backend's steps are a time in ms and then a failure, if any."""

    def __init__(self, want=1, spare=0, **steps):
        self.policy, self.steps = Policy(want, spare), steps
        self.last_resorts = []

    async def attempt(self, backend, key, clock):
        await clock.clear_to_send()
        self.last_resorts.append(clock.is_last_resort)
        ms, *failure = self.steps[backend.name].pop(0)
        await asyncio.sleep(ms / 1000)
        if failure:
            raise failure[0]
        return backend.name

    def judge(self, backend, answer):
        return Verdict("good", "ok")


def attempts(job):
    async def main():
        plan = [[Backend(name)] for name in job.steps]
        deadline = asyncio.get_running_loop().time() + 15
        race = await Scheduler(may_linger=False).race(job, plan, job.policy, deadline)
        return [(each.engine, each.outcome, each.start_ms) for each in race.attempts()]

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(main())


def test_a_job_that_wants_two_keeps_its_spare_running_and_replaces_a_failure():
    job = Scripted(
        want=2, spare=1, a=[(50,)], b=[(10, Failure("error", ""))], c=[(900,)], d=[(100,)], e=[(1,)]
    )
    assert attempts(job) == [("a", "ok", 0), ("b", "error", 0), ("c", "cancelled", 0), ("d", "ok", 10)]


def test_a_passing_failure_gets_another_turn_as_the_last_resort():
    starting = Failure("skipped", "it is starting", blameless=True, passing=True)
    job = Scripted(a=[(5, starting), (5,)], b=[(5, Failure("error", ""))])
    assert attempts(job) == [("b", "error", 5), ("a", "ok", 10)]
    assert job.last_resorts == [False, False, True]


def test_a_burst_goes_at_once_and_then_keeps_the_pace():
    allowance = Allowance(per_second=2, burst=3)
    assert [allowance.take_slot(now) for now in (0, 0, 0, 0, 9, 9, 9, 9)] == [0, 0, 0, 0.5] * 2


@pytest.mark.parametrize(("told", "length"), [(1e9, 86_400), (-5, 1), (float("nan"), 1)])
def test_a_retry_after_is_held_to_sense(told, length):
    allowance = Allowance()
    allowance.refused(None, Failure("rate_limited", "", retry_after=told), 0)
    assert allowance.rest.until == length


def test_a_shorter_rest_does_not_replace_a_longer():
    allowance = Allowance()
    for outcome in "quota", "rate_limited":
        allowance.refused(None, Failure(outcome, ""), 0)
    assert allowance.rest.until == 900


def test_a_loser_that_has_sent_nothing_does_not_linger():
    class Unsent(Scripted):
        async def attempt(self, backend, key, clock):
            await asyncio.sleep(backend.name == "b")
            return await super().attempt(backend, key, clock)

    async def main():
        plan = [[Backend("a"), Backend("b", worth_finishing=True)]]
        await Scheduler(may_linger=True).race(Unsent(a=[(5,)]), plan, Policy(), 1e9)
        return len(asyncio.all_tasks())

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        assert runner.run(main()) == 1


def test_what_other_processes_have_learnt_applies_as_soon_as_it_is_read():
    first, job = Backend("a"), Scripted(a=[(9000,)], b=[(10,)])

    async def main():
        now = asyncio.get_running_loop().time

        async def read():
            await asyncio.sleep(0.1)
            for _ in range(2):
                first.estimate.add(Call(now(), 0, "failed"))

        race = Race(job, [[first], [Backend("b")]], Policy(), now() + 15)
        await race.run(asyncio.create_task(read()))
        return race.winners[0].start_ms

    assert virtually(main()) == 100


def test_an_answer_that_is_the_pages_fault_teaches_nothing_of_its_reader():
    class DeadSite(Scripted):
        def judge(self, backend, answer):
            return Verdict("failed", "unreachable")

    reader = Backend("a")

    async def main():
        await Race(DeadSite(a=[(9000,)]), [[reader]], Policy(), 1e9).run()

    virtually(main())
    assert reader.estimate.quantile(0.5) is None
