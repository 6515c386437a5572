"""The reading drills against every deal that fits, on more rounds than the tests have time for.

python -m benchmarks.drills [--rounds 5]

It stops at the first wrong answer or false sentence. It needs Node.js.
"""

import argparse
import json
from pathlib import Path

from tests.browser import node

SCRIPT = Path(node.__file__).with_name("drills") / "measure.js"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="at each level of each table")
    totals = json.loads(node.run_node(SCRIPT, str(parser.parse_args().rounds)))
    for name, count in totals.items():
        print(f"{name}: {count:,}")
    print("No wrong answer, false sentence or changed question")


if __name__ == "__main__":
    main()
