"""Scores the reader of typed votes: `python -m tests.text.score_votes [FILE...]`.

A file has `names`, and `posts`, each with the outcomes to `accept`: a name, `no-one`,
`unvote`, `ask` or `nothing`.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from moonmoot.text.votes import find_vote, offered

SAMPLES = sorted(Path(__file__).with_name("typed_votes").glob("*.json"))


def outcomes(file):
    """Each post of a file, with its accepted outcomes and the one that it gets."""
    sample = json.loads(Path(file).read_text("utf-8"))
    for case in sample["posts"]:
        names = case.get("names", sample["names"])
        vote = find_vote(case["post"], {name: name for name in names})
        if vote is None:
            outcome = "nothing"
        else:
            outcome = "ask" if offered(vote.fact()) is not None else (*vote.places, "unvote")[0]
        yield case["post"], case["accept"], outcome


def verdict(accepted, outcome):
    return "accepted" if outcome in accepted else {"ask": "asked", "nothing": "missed"}.get(outcome, "wrong")


if __name__ == "__main__":
    for file in sys.argv[1:] or SAMPLES:
        results = list(outcomes(file))
        print(Path(file).name, len(results), dict(Counter(verdict(*result[1:]) for result in results)))
        for post, accepted, outcome in results:
            if outcome not in accepted:
                print(f"  {post!r}: {outcome}, not {' or '.join(accepted)}")
