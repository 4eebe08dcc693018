"""Asks several backends, judges what comes back and remembers who is well. It knows nothing of hits or pages.

`race.py` decides when each tier starts and when to stop, from each backend's `estimate.py`. The only clock is
the event loop's, so tests run all of it in virtual time.
"""
