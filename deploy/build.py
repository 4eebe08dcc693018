"""Builds what a cloud platform takes, from this checkout and its lock file. Needs uv."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

DEPLOY = Path(__file__).resolve().parent
ROOT = DEPLOY.parent

_UNNEEDED_PACKAGES = ("click", "rich", "tomlkit", "uvloop")
_NOT_IN_A_FUNCTION = ("cli", "console", "server.py", "__main__.py", "__pycache__")
_NEVER_READ = (".c", ".h", ".pyx", ".pxd", ".pxi", ".pyi", ".dist-info/RECORD")
_WHEELS = {"x86_64": "x86_64-manylinux_2_28", "arm64": "aarch64-manylinux_2_28"}
_HOSTS = {"google": "functions-framework>=3.10,<4", "azure": "azure-functions>=1.24,<3"}
_RUNNING = f"{sys.version_info.major}.{sys.version_info.minor}"


def build_lambda(out: Path, arch: str, python: str) -> Path:
    """Writes outrider.zip, and beside it a template with the same architecture and runtime."""
    with tempfile.TemporaryDirectory() as scratch:
        tree, pins = Path(scratch, "task"), Path(scratch, "requirements.txt")
        pins.write_text(_requirements(), "utf-8")
        _uv(
            *("pip", "install", "--target", str(tree), "--requirements", str(pins), "--require-hashes"),
            *("--python", sys.executable, "--python-version", python, "--python-platform", _WHEELS[arch]),
            *("--only-binary", ":all:", "--link-mode", "copy"),
        )
        _copy_package(tree)
        _compile(tree, python)
        _zip(tree, out / "outrider.zip")
    template = (DEPLOY / "aws" / "template.yaml").read_text("utf-8")
    template = re.sub(r"Runtime: .*", f"Runtime: python{python}", template)
    template = re.sub(r"Architectures: .*", f"Architectures: [{arch}]", template)
    (out / "template.yaml").write_text(template, "utf-8")
    return out / "outrider.zip"


def build_source(out: Path, platform: str) -> Path:
    """Google and Azure install the requirements themselves, from a folder with the entry file on top."""
    if (out / "outrider").exists():
        if not (out / "outrider" / ".built").exists():
            sys.exit(f"{out / 'outrider'} is not from an earlier build; choose another --out")
        shutil.rmtree(out / "outrider")
    _copy_package(out)
    (out / "outrider" / ".built").touch()
    shutil.copytree(DEPLOY / platform, out, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    (out / "requirements.txt").write_text(f"{_requirements('--no-hashes')}{_HOSTS[platform]}\n", "utf-8")
    return out


def _requirements(*options: str) -> str:
    # With redis, as a function can keep a daily limit nowhere else.
    return _uv(
        *("export", "--frozen", "--no-default-groups", "--extra", "redis", "--python", sys.executable),
        *("--no-emit-project", "--no-header", "--no-annotate", *options),
        *(f"--prune={name}" for name in _UNNEEDED_PACKAGES),
    )


def _copy_package(folder: Path) -> None:
    ignore = shutil.ignore_patterns(*_NOT_IN_A_FUNCTION)
    shutil.copytree(ROOT / "handler" / "outrider", folder / "outrider", ignore=ignore)


def _compile(tree: Path, python: str) -> None:
    """Lambda's disk is read-only, so whatever is not compiled here is compiled at every cold start.

    Only the target's own minor version can do it. Hashes stand in for timestamps, which a zip rounds.
    """
    _uv(
        *("run", "--no-project", "--isolated", "--python", sys.executable if python == _RUNNING else python),
        *("python", "-m", "compileall", "-q", "-f", "--invalidation-mode", "unchecked-hash"),
        *("-s", str(tree), "-p", "/var/task", str(tree)),
        cure=f"The bytecode needs Python {python}: put one on PATH, or run `uv python install {python}`.",
    )


def _zip(tree: Path, target: Path) -> None:
    """The same bytes from the same checkout: a fixed order, date and mode, and no path of this machine."""
    names = sorted(path.relative_to(tree).as_posix() for path in tree.rglob("*") if path.is_file())
    with zipfile.ZipFile(target, "w") as archive:
        for name in names:
            if name.startswith(("bin/", ".lock")) or name.endswith(_NEVER_READ):
                continue
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, (tree / name).read_bytes(), zipfile.ZIP_DEFLATED)


def _uv(*arguments: str, cure: str = "") -> str:
    program = os.environ.get("UV") or shutil.which("uv")
    if not program:
        sys.exit("uv is not installed: see https://docs.astral.sh/uv/")
    # The hash seed orders the sets in bytecode, and the others would move it or change its name.
    environment = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONPYCACHEPREFIX": "", "PYTHONOPTIMIZE": ""}
    done = subprocess.run(
        [program, "--quiet", *arguments], cwd=ROOT, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    )
    if done.returncode:
        sys.exit(f"{done.stdout}`uv {arguments[0]}` failed. {cure}")
    return done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platform", choices=["lambda", *_HOSTS])
    parser.add_argument("--arch", choices=list(_WHEELS), default="x86_64", help="for lambda; default x86_64")
    parser.add_argument(
        "--python", choices=["3.11", "3.12", "3.13", "3.14"], default="3.13", help="for lambda; default 3.13"
    )
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="default build/PLATFORM")
    options = parser.parse_args()
    out = (options.out or ROOT / "build" / options.platform).resolve()
    out.mkdir(parents=True, exist_ok=True)
    if options.platform != "lambda":
        print(build_source(out, options.platform))
        return
    if options.python == "3.11":
        print("For local tests only: Lambda's 3.11 has too old a C library for the wheels.", file=sys.stderr)
    print(build_lambda(out, options.arch, options.python))


if __name__ == "__main__":
    main()
