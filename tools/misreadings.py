"""Lists the labelled statements that the grammar's likeliest reading gets wrong, or cannot read."""

from collections import Counter

from fit_weights import labelled_lines, read

from tutor.dialogue.talk.replies import respond
from tutor.understanding.grammar.checking import check
from tutor.understanding.meaning import Statement


def main():
    tally = Counter()
    for row, here, _ in labelled_lines():
        if row["purpose"] == "statement":
            reading = read(row["line"], here)[1].likeliest
            meaning = reading.meaning if reading else None
            holds = check(meaning, here).holds if isinstance(meaning, Statement) else None
            outcome = "unread" if holds is None else "right" if holds == row["right"] else "wrong"
            tally[outcome] += 1
            if outcome != "right":
                said = respond(meaning, here).messages[0].text if outcome == "wrong" else ""
                print(f"{outcome} [{row['at']}] {row['right']}: {row['line']}  {said[:120]}")
    print(dict(tally))


if __name__ == "__main__":
    main()
