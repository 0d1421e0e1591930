"""Claims with their sources, as the judge's tests give them."""

import pytest

from kit.judge.judge import Judge


def check(claim, source):
    return Judge().check(claim, source)


def cases(*rows):
    """Each is named by its claim."""
    return [pytest.param(*row, id=row[0][:80]) for row in rows]
