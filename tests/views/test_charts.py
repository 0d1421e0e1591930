"""The examples in the charts' docstrings run as they stand."""

import doctest

from kit import views


def test_each_chart_has_an_example_that_runs(example):
    runner = doctest.DocTestRunner()
    for name in views.charts.__all__:
        (test,) = doctest.DocTestFinder().find(getattr(views.charts, name), globs={"views": views, "study": example})
        result = runner.run(test)
        assert result.attempted and not result.failed, name
