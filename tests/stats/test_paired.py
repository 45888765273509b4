from itertools import product
from math import comb, log, prod
from unittest import mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import confint_proportions_2indep

from memjudge.stats.paired import (
    Paired,
    PValues,
    holm,
    mean_difference,
    other_cases_interval,
    p_values,
    repeats_needed,
    rerun_interval,
)
from memjudge.text import Language, chance, points
from memjudge.workflows.compare.difference import difference_of, differences_among

STEADY, FALLEN, RISEN = Paired(5, 5, 5, 5), Paired(5, 5, 0, 5), Paired(0, 5, 5, 5)


def flips(fell, rose, same=0):
    return [Paired(1, 1, 0, 1)] * fell + [Paired(0, 1, 1, 1)] * rose + [Paired(1, 1, 1, 1)] * same


@pytest.mark.parametrize(
    ("pairs", "p", "reading"),
    [
        ([FALLEN] + [STEADY] * 20, 0.007937, "worse"),
        ([Paired(5, 5, 3, 5)] + [STEADY] * 20, 0.444444, "noise"),
        ([Paired(5, 5, 3, 5)] * 3 + [STEADY] * 18, 0.021948, "worse"),
        ([Paired(5, 5, 1, 5), Paired(4, 5, 2, 5), Paired(3, 5, 4, 5), STEADY], 0.037226, "worse"),
        ([Paired(9, 10, 0, 3), Paired(10, 10, 2, 3)], 0.006455, "worse"),
        (flips(16, 6), 0.052479, "noise"),
        ([FALLEN, FALLEN, RISEN, RISEN], 0.000591, "both"),
        ([STEADY] * 21, 1, "same"),
    ],
)
def test_the_reference_values(pairs, p, reading):
    assert p_values(pairs).worse == pytest.approx(p, abs=1e-6)
    assert p_values([pair.of_fails() for pair in pairs]).better == p_values(pairs[::-1]).worse
    assert difference_of(pairs).reading == reading
    assert difference_of(pairs).is_regression == (p < 0.05)


@given(st.integers(0, 60), st.integers(1, 60))
def test_with_one_trial_a_case_it_is_mcnemars_exact_test(fell, rose):
    exact = mcnemar([[0, fell], [rose, 0]], exact=True).pvalue
    assert min(p_values(flips(fell, rose))) == pytest.approx(exact, abs=1e-11)


def test_so_it_is_with_very_many_cases():
    exact = mcnemar([[0, 10_000], [9_750, 0]], exact=True).pvalue
    assert p_values(flips(10_000, 9_750)).worse == pytest.approx(exact)


def outcomes(pair):
    """Each way that its passes could have fallen: the number afterwards, its chance and its score."""
    passes, before, after = pair.passed_before + pair.passed_after, pair.scored_before, pair.scored_after
    chances = [
        comb(after, k) * comb(before, passes - k) / comb(before + after, passes) for k in range(passes + 1)
    ]
    return {k: (one, -log(sum(chances[:k]) + one / 2)) for k, one in enumerate(chances) if one}


SIDE = st.integers(1, 6).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))


@given(
    st.lists(st.tuples(SIDE, SIDE).map(lambda sides: Paired(*sides[0], *sides[1])), min_size=1, max_size=4)
)
def test_it_is_the_chance_of_every_way_that_scores_as_high_but_for_the_grid(pairs):
    observed = sum(outcomes(pair)[pair.passed_after][1] for pair in pairs)
    ways = [
        (prod(c for c, _ in way), sum(s for _, s in way))
        for way in product(*(outcomes(p).values() for p in pairs))
    ]
    least, most = (min(2 * sum(c for c, s in ways if s >= observed + slack), 1) for slack in (0.02, -0.02))
    assert least - 1e-9 <= p_values(pairs).worse <= most + 1e-9


@pytest.mark.parametrize(("before", "after"), [(5, 5), (1, 5), (10, 3)])
@pytest.mark.parametrize("skill", [(3, 1), (90, 10)], ids=["varied", "all near 90%"])
def test_two_runs_of_one_agent_are_seldom_called_different(before, after, skill):
    random, teams = np.random.default_rng(5), 300
    chances = random.beta(*skill, (teams, 21))
    passes = np.stack([random.binomial(before, chances), random.binomial(after, chances)], axis=-1).tolist()
    alarms = sum(
        min(p_values([Paired(old, before, new, after) for old, new in team])) < 0.05 for team in passes
    )
    assert alarms <= 0.075 * teams  # 5%, and twice the error of so few teams.


@given(st.lists(st.floats(1e-6, 1), min_size=1, max_size=6))
def test_slices_are_corrected_by_holms_method(ps):
    corrected = [one.worse for one in holm([PValues(p, 1) for p in ps])]
    with mock.patch("gc.collect"):  # statsmodels collects each time, which takes a second in a long session.
        assert corrected == pytest.approx(list(multipletests(ps, method="holm")[1]))


def test_a_slice_must_clear_a_higher_bar_and_one_without_pairs_does_not_raise_it():
    slipped = [Paired(5, 5, 3, 5)] * 3
    readings = [one.reading for one in differences_among([slipped, [FALLEN], [STEADY], [STEADY], []])]
    assert readings == ["noise", "worse", "same", "same", "nothing"]


def test_too_few_is_said_only_where_no_outcome_could_tell_and_with_the_repeats_that_could():
    assert [repeats_needed(flips(0, 0, n)) for n in (1, 5, 6)] == [4, 2, None]
    assert [repeats_needed([STEADY], among) for among in (6, 7)] == [None, 6]
    assert "With 2 repeats a side" in difference_of(flips(5, 0)).sentence.render(Language.EN)
    assert difference_of(flips(5, 0, same=1)).reading == "noise"


def test_a_fall_that_small_rises_outweigh_is_not_worded_as_a_fall_of_the_mean():
    difference = difference_of([Paired(20, 20, 0, 20)] + [Paired(0, 1, 1, 1)] * 2)
    assert (difference.reading, difference.sentence.key) == ("worse", "reading.some_worse")


def test_a_case_collapses_only_from_five_passes_to_five_fails():
    pairs = FALLEN, Paired(9, 9, 0, 5), Paired(4, 4, 0, 5), Paired(4, 5, 0, 5), Paired(5, 5, 1, 5)
    assert [pair.has_collapsed for pair in pairs] == [True, True, False, False, False]


def test_each_case_weighs_the_same_and_the_intervals_are_newcombes_and_a_bootstrap_over_cases():
    assert Paired(1, 4, 3, 5).difference == 7 / 20
    assert mean_difference([Paired(0, 100, 100, 100), Paired(1, 1, 1, 1)]) == 0.5
    newcombes = confint_proportions_2indep(2, 6, 19, 20, method="newcomb")
    assert rerun_interval([Paired(9, 10, 0, 3), Paired(10, 10, 2, 3)]) == pytest.approx(newcombes)
    # The 2.5% and 97.5% points of Binomial(21, 6/21).
    assert other_cases_interval(flips(6, 0, same=15)) == pytest.approx((-10 / 21, -2 / 21))


def test_what_is_undefined_is_none():
    assert (difference_of([]).p, rerun_interval([]), other_cases_interval(flips(1, 0))) == (None, None, None)


def test_rounding_never_crosses_a_line():
    assert [chance(p) for p in (0.04999, 0.05, 0.0002, 1)] == [
        "p = 0.049",
        "p = 0.050",
        "p < 0.001",
        "p = 1.00",
    ]
    assert [points(d) for d in (None, 0, -0.00001, 0.233)] == ["—", "0", "−0.1", "+23.3"]
