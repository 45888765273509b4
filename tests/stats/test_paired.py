from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.contingency_tables import mcnemar

from memjudge.stats.paired import Paired, difference_interval, mean_difference, p_value
from memjudge.text import chance, points


def flips(fell, rose, same=0):
    return [Paired(1, 1, 0, 1)] * fell + [Paired(0, 1, 1, 1)] * rose + [Paired(1, 1, 1, 1)] * same


@pytest.mark.parametrize(
    ("fell", "rose", "p"), [(6, 16, 0.052479), (5, 0, 0.0625), (6, 0, 0.03125), (0, 0, 1), (3, 3, 1)]
)
def test_the_reference_values(fell, rose, p):
    assert p_value(flips(fell, rose, same=15)) == pytest.approx(p, abs=1e-6)


@given(st.integers(0, 60), st.integers(1, 60))
def test_with_one_trial_a_case_it_is_mcnemars_exact_test(fell, rose):
    assert p_value(flips(fell, rose)) == pytest.approx(mcnemar([[0, fell], [rose, 0]], exact=True).pvalue)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=1, max_size=8))
def test_with_repeats_it_is_the_share_of_sign_flips_that_go_as_far(passes):
    differences = [after - before for before, after in passes]
    sums = [abs(np.dot(signs, differences)) for signs in product((1, -1), repeat=len(passes))]
    expected = np.mean(np.array(sums) >= abs(sum(differences)))
    assert p_value([Paired(before, 5, after, 5) for before, after in passes]) == pytest.approx(expected)


def test_too_many_to_count_exactly_are_drawn_and_give_the_same_answer_each_time():
    pairs = flips(10_000, 9_750)
    exact = mcnemar([[0, 10_000], [9_750, 0]], exact=True).pvalue
    assert p_value(pairs) == p_value(pairs[::-1]) == pytest.approx(exact, abs=0.006)


@pytest.mark.parametrize(("before", "after"), [(1, 1), (5, 5), (1, 5), (10, 3)])
@pytest.mark.parametrize(
    "skill", [(0.4, 0.2), (3, 1), (90, 10)], ids=["all or nothing", "varied", "all near 90%"]
)
def test_two_runs_of_one_agent_are_called_different_at_most_one_time_in_twenty(before, after, skill):
    random, teams = np.random.default_rng(5), 400
    chances = random.beta(*skill, (teams, 21))
    passes = np.stack([random.binomial(before, chances), random.binomial(after, chances)], axis=-1).tolist()
    alarms = sum(p_value([Paired(old, before, new, after) for old, new in team]) < 0.05 for team in passes)
    assert alarms <= 0.05 * teams


def test_a_real_fall_is_still_found_when_the_repeats_are_unequal():
    assert p_value([Paired(5, 5, 0, 1)] * 8 + [Paired(5, 5, 1, 1)] * 13) == pytest.approx(2 / 2**8)


def test_each_case_weighs_the_same_and_the_interval_is_a_bootstrap_over_cases():
    assert Paired(1, 4, 3, 5).difference == 7 / 20
    assert mean_difference([Paired(0, 100, 100, 100), Paired(1, 1, 1, 1)]) == 0.5
    pairs = flips(6, 0, same=15)
    # The 2.5% and 97.5% points of Binomial(21, 6/21).
    assert (
        difference_interval(pairs) == difference_interval(pairs[::-1]) == pytest.approx((-10 / 21, -2 / 21))
    )


def test_what_is_undefined_is_none():
    assert (p_value([]), mean_difference([]), difference_interval(flips(1, 0))) == (None, None, None)


def test_rounding_never_crosses_a_line():
    assert [chance(p) for p in (0.04999, 0.05, 0.0002, 1)] == [
        "p = 0.049",
        "p = 0.050",
        "p < 0.001",
        "p = 1.00",
    ]
    assert [points(d) for d in (None, 0, -0.00001, 0.233)] == ["—", "0", "−0.1", "+23.3"]


def test_one_crash_does_not_hide_a_fall():
    steady = [Paired(5, 5, 4, 5)] * 6 + [Paired(3, 5, 3, 5)] * 14
    assert p_value([*steady, Paired(5, 5, 4, 4)]) == p_value(steady) == pytest.approx(2 / 2**6)
