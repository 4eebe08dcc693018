"""Webhook signatures: Standard Webhooks, and GitHub's `X-Hub-Signature-256`."""

from __future__ import annotations

import base64
import hmac
import re
import time
from typing import TYPE_CHECKING

from outrider.api.errors import Unauthorized

if TYPE_CHECKING:
    from outrider.api.messages import HttpRequest

TOLERANCE_S = 300


def is_signed(request: HttpRequest, secret: str) -> bool:
    return request.method == "POST" and (_standard(request, secret) or _github(request, secret))


def sign(webhook_id: str, timestamp: str, body: bytes, secret: str) -> str:
    """A `webhook-signature` of Standard Webhooks."""
    message = f"{webhook_id}.{timestamp}.".encode(errors="replace") + body
    return "v1," + base64.b64encode(hmac.digest(_key(secret), message, "sha256")).decode()


def _standard(request: HttpRequest, secret: str) -> bool:
    headers = request.headers
    timestamp = headers.get("webhook-timestamp", "")
    if "webhook-id" not in headers or not re.fullmatch(r"[0-9]{1,15}", timestamp):
        return False
    expected = sign(headers["webhook-id"], timestamp, request.body, secret).encode()
    # A sender that is changing its secret signs with both.
    offered = headers.get("webhook-signature", "").encode(errors="replace").split()
    if not any(hmac.compare_digest(signature, expected) for signature in offered):
        return False
    if abs(time.time() - int(timestamp)) > TOLERANCE_S:
        raise Unauthorized(f"webhook-timestamp must be in seconds, and within {TOLERANCE_S} s of now")
    return True


def _key(secret: str) -> bytes:
    """The standard's secrets are base64. Any other is used as it is written."""
    encoded = secret.removeprefix("whsec_").rstrip("=")
    try:
        key = base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    except ValueError:
        key = b""
    return key or secret.encode()


def _github(request: HttpRequest, secret: str) -> bool:
    offered = request.headers.get("x-hub-signature-256", "").strip().lower().encode(errors="replace")
    expected = "sha256=" + hmac.digest(secret.encode(), request.body, "sha256").hex()
    return hmac.compare_digest(offered, expected.encode())
