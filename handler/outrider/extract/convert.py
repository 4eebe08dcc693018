"""What a worker makes of a body.

Each parser takes tens of milliseconds to import, so only the one that a body needs is loaded.
"""

from __future__ import annotations

from collections.abc import Iterator

from outrider.extract.document import Converted, Job, finished


def drafts(job: Job, body: bytes) -> Iterator[Converted]:
    """One or more, each better than the last. An earlier one serves if time or memory runs out."""
    if job.kind == "pdf":
        from outrider.extract.pdf import read_pdf

        job = job._replace(media_type="application/pdf")
        for page, cut, note in read_pdf(body, job.max_chars, markdown=job.format == "markdown"):
            yield finished(job, None, page, cut=cut, note=note)
    else:
        from outrider.extract.texts import read_text

        yield read_text(job, body)
