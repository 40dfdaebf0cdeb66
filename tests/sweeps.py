"""Long lists of cases, of which `make test` runs a sample and `make test-all` all."""

import pytest


def sampled(cases, *sample):
    """For `parametrize`: every case, with those that are not in the sample marked as slow."""
    assert all(each in cases for each in sample)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=[] if case in sample else pytest.mark.slow,
        )
        for case in cases
    ]


def one_in(step, cases):
    return sampled(cases, *cases[::step])
