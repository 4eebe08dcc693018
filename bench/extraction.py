"""Short for `python -m bench --only extraction --peers`."""

import argparse
import sys

from bench.__main__ import main

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m bench.extraction", description=__doc__)
    parser.add_argument("--no-yardstick", action="store_true", help="leave trafilatura out")
    sys.exit(main(["--only", "extraction", *([] if parser.parse_args().no_yardstick else ["--peers"])]))
