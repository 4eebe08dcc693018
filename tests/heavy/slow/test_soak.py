from bench.soak import run as soak
from bench.soak.crowd import ERRANDS


def test_a_short_soak_fails_nothing_leaks_nothing_and_sheds_overload():
    done = soak.soak(seconds=6)
    missed = [verdict for verdict in soak.correctness(done) if verdict.word != "met"]
    assert not missed, (done.steady.failures, done.overloaded.failures, done.server_log)
    assert done.steady.hung_up
    assert all(done.stragglers.borne.values())
    assert {name for name, errand in ERRANDS.items() if not errand.hangs_up} <= set(done.steady.served)
