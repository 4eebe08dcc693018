"""An instance that takes seconds to say that its own engines timed out is learnt, though it is blameless."""

from tests.support.virtual import World, empty, ok


def test_even_a_paid_next_tier_soon_starts_at_once():
    async def scenario(web):
        return [(await web.search(f"heron {n}")).elapsed_ms for n in range(12)]

    down = empty(3000, unresponsive_engines=[["google", "timeout"]])
    times = World("a,paid", {"a": down, "paid": ok(100)}).run(scenario)
    assert (times[0], times[-5:]) == (2600, [100] * 5)
