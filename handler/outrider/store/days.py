"""What both ledgers share: the day, and the words for a call that may not be made."""

import time
from datetime import UTC, datetime

from outrider.model.attempt import Failure


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def limit_spent(limit: int) -> Failure:
    detail = f"its daily_limit of {limit:,} is spent until 00:00 UTC"
    return Failure("skipped", detail, retry_after=-time.time() % 86_400, blameless=True, cause="daily_limit")


def cannot_count(cause: str) -> Failure:
    return Failure("skipped", f"it has a daily_limit, and {cause}", blameless=True)
