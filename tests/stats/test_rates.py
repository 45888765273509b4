import pytest
from hypothesis import given
from hypothesis import strategies as st

from memjudge.stats.rates import CaseScore, pass_k, pass_rate, wilson


def once_each(passed, cases):
    return [CaseScore(int(case < passed), 1) for case in range(cases)]


@pytest.mark.parametrize(
    ("scores", "low", "high"),
    [
        (once_each(81, 263), 0.2553, 0.3662),
        (once_each(0, 20), 0, 0.1611),
        (once_each(4, 4), 0.5101, 1),
        (once_each(17, 21), 0.6000, 0.9233),
        ([CaseScore(5, 5)] * 17 + [CaseScore(0, 5)] * 4, 0.6000, 0.9233),
    ],
)
def test_intervals_match_the_reference_values(scores, low, high):
    assert pass_rate(scores)[1:] == pytest.approx((low, high), abs=5e-5)


@given(st.integers(1, 500), st.floats(0, 1))
def test_wilson_agrees_with_statsmodels(n, share):
    from statsmodels.stats.proportion import proportion_confint

    passed = round(n * share)
    assert wilson(passed / n, n)[1:] == pytest.approx(proportion_confint(passed, n, method="wilson"))


def test_the_effective_size_comes_from_the_case_clustered_variance():
    from statsmodels.api import OLS

    scores = [CaseScore(passed, 5) for passed in (5, 5, 4, 4, 3, 5, 0, 1, 2, 5, 4, 3)]
    outcomes = [int(repeat < score.passed) for score in scores for repeat in range(5)]
    fit = OLS(outcomes, [1] * 60).fit(cov_type="cluster", cov_kwds={"groups": [n // 5 for n in range(60)]})
    rate = 41 / 60
    assert pass_rate(scores) == pytest.approx(wilson(rate, rate * (1 - rate) / fit.bse[0] ** 2))


@pytest.mark.parametrize(
    "scores", [[CaseScore(3, 5)] * 12, [CaseScore(3, 5), CaseScore(4, 5), CaseScore(2, 5)]]
)
def test_without_variance_or_with_few_cases_n_is_the_number_of_cases(scores):
    assert pass_rate(scores) == wilson(0.6, len(scores))


def test_no_scored_trial_has_no_rate():
    assert pass_rate([CaseScore(0, 0)]) is None
    assert pass_k([CaseScore(0, 0)], 9) == {}


def test_pass_k_gives_tau_benchs_published_row():
    scores = [CaseScore(passes, 4) for passes, cases in enumerate((14, 12, 10, 4, 10)) for _ in range(cases)]
    assert pass_k(scores, 9) == pytest.approx({1: 0.420, 2: 0.273, 3: 0.220, 4: 0.200}, abs=5e-4)


def test_pass_k_stops_at_the_fewest_scored_trials_and_leaves_out_cases_with_none():
    assert pass_k([CaseScore(2, 2), CaseScore(2, 4), CaseScore(0, 0)], 9) == pytest.approx(
        {1: 0.75, 2: (1 + 1 / 6) / 2}
    )
