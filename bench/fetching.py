"""Fetch: decoding speed, growth from a 500 KB page to a 5 MB one, and memory on a 512 MB bomb.

Each figure for memory comes from a new process, and needs Linux.
"""

import contextlib
import json
import subprocess
import sys
import threading
import time
import zlib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import psutil

from outrider import Client, Settings
from outrider.extract import charset, intake

JAPANESE = "吾輩は猫である。名前はまだ無い。どこで生れたかとんと見当がつかぬ。 "
# By the standard's name: Python's nearest codec, and some text.
ENCODINGS = {
    "UTF-8": ("utf-8", JAPANESE),
    "Shift_JIS": ("cp932", JAPANESE),
    "EUC-JP": ("euc_jp", JAPANESE),
    "GBK": ("gbk", "今天天气很好，我们一起去公园散步，然后在湖边的小饭馆吃午饭。 "),
    "Big5": ("big5", "今天天氣很好，我們一起去公園散步，然後在湖邊的小飯館吃午飯。 "),
    "EUC-KR": ("cp949", "오늘은 날씨가 좋아서 우리는 함께 공원에 산책을 갔습니다. "),
    "windows-1252": ("cp1252", "Le cœur a ses raisons, “déjà” connues à Noël. "),
}
SIZES = 500_000, 1_000_000, 2_000_000, 5_000_000


def decoding(rounds):
    def speed(work, data, *arguments):
        times = []
        for _ in range(rounds):
            started = time.process_time()
            work(data, *arguments)
            times.append(time.process_time() - started)
        return len(data) / 1e6 / min(times)

    table = {}
    for name, (codec, text) in ENCODINGS.items():
        data = text.encode(codec) * 30_000
        assert charset.decode(data, name) == text * 30_000
        table[name] = {
            "MB/s": speed(charset.decode, data, name),
            "Python's codec MB/s": speed(bytes.decode, data, codec),
            "detection MB/s": speed(lambda data: charset.detected(data, whole=True), data),
        }
    return table


def growth(sizes, rounds):
    """Every size is converted in the fetching process, as small pages are, so that like meets like."""
    table = {}
    for size in sizes:
        runs = [alone(article(size), on_the_loop=True) for _ in range(rounds)]
        best = {column: min(run[column] for run in runs) for column in ("CPU ms", "added MB")}
        table[f"{size / 1e6:g} MB"] = best | {f"{name} per MB": best[name] / size * 1e6 for name in best}
    return table


def bomb():
    words, tags = gzip_bomb(b"all work and no "), gzip_bomb(b"<p>all work</p>\n")
    return {
        "plain text": alone(words, "text/plain", "gzip"),
        "HTML, words": alone(words, "text/html", "gzip"),
        "HTML, tags": alone(tags, "text/html", "gzip"),
    }


def article(size):
    section = (
        "<h2>Waders</h2><p>The grey heron <a href=/fish>eats fish</a> and stands <em>very</em> still. "
        f"{'It waits in the shallows for as long as it takes. ' * 6}{JAPANESE}</p>"
        "<ul><li>Tall</li><li>Grey</li></ul>"
    ).encode()
    return b"<meta charset=utf-8><title>Herons</title><main>" + section * (size // len(section) - 1)


def gzip_bomb(unit, megabytes=512):
    """One gzip stream of so many MiB of `unit`. After a full flush, each MiB compresses to the same bytes."""
    text = unit * (2**20 // len(unit))
    deflater = zlib.compressobj(9, wbits=-zlib.MAX_WBITS)
    block = deflater.compress(text) + deflater.flush(zlib.Z_FULL_FLUSH)
    checksum = 0
    for _ in range(megabytes):
        checksum = zlib.crc32(text, checksum)
    trailer = checksum.to_bytes(4, "little") + (megabytes << 20 & 0xFFFFFFFF).to_bytes(4, "little")
    return b"\x1f\x8b\x08" + bytes(7) + block * megabytes + deflater.flush() + trailer


def alone(body, content_type="text/html", coding="identity", *, on_the_loop=False):
    """What one fetch of `body` costs a new process and its worker."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            warming = self.path == "/warm"
            headers = "" if warming else f"Content-Type: {content_type}\r\nContent-Encoding: {coding}\r\n"
            with contextlib.suppress(ConnectionError):
                self.wfile.write(f"HTTP/1.0 200 OK\r\n{headers}\r\n".encode())
                self.wfile.write(article(5000) if warming else body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        call = f"_probe('http://127.0.0.1:{server.server_port}', {on_the_loop})"
        code = f"import asyncio; from bench.fetching import _probe; asyncio.run({call})"
        try:
            return json.loads(
                subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[1])
            )
        finally:
            server.shutdown()


async def _probe(url, on_the_loop):
    if on_the_loop:
        intake.QUICK_BYTES = intake.QUICK_TAGS = sys.maxsize
    async with Client(Settings.from_dict({"fetch": {"allow": "127.0.0.1"}})) as web:
        await web.fetch(f"{url}/warm")
        before, started = _megabytes("self", "VmRSS"), time.process_time()
        page = await web.fetch(url, deadline_ms=120_000)
        spent = time.process_time() - started
        assert len(page.content) == 20_000
        workers = [child.pid for child in psutil.Process().children()]
        figures = {
            "CPU ms": spent * 1000,
            "elapsed ms": page.elapsed_ms,
            "added MB": _megabytes("self", "VmHWM") - before,
            "worker's peak MB": sum(_megabytes(pid, "VmHWM") for pid in workers),
        }
    print(json.dumps(figures))


def _megabytes(pid, field):
    return int(Path(f"/proc/{pid}/status").read_text().partition(f"{field}:")[2].split()[0]) * 1024 / 1e6
