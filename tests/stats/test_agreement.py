import krippendorff
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.inter_rater import cohens_kappa

from memjudge.stats.agreement import Confusion, LabelPair, alpha, kappa_interval, share
from memjudge.stats.rates import wilson


def pairs(both_pass, false_pass, false_fail, both_fail):
    kinds = (
        [(True, True)] * both_pass
        + [(True, False)] * false_pass
        + [(False, True)] * false_fail
        + [(False, False)] * both_fail
    )
    return [LabelPair(str(case), *kind) for case, kind in enumerate(kinds)]


def agrees(pair):
    return pair.said == pair.label


@pytest.mark.parametrize(
    ("counts", "agreement", "kappa"), [((140, 19, 17, 190), 0.9016, 0.7995), ((19, 1, 1, 0), 0.9048, -0.05)]
)
def test_the_reference_values_of_agreement_and_kappa(counts, agreement, kappa):
    assert share(pairs(*counts), agrees).rate == pytest.approx(agreement, abs=5e-5)
    assert Confusion.of(pairs(*counts)).kappa == pytest.approx(kappa, abs=5e-5)


@pytest.mark.parametrize(
    ("items", "value"),
    [([[1, 1, 1], [0, 0, 0], [1, 1, 1], [0, 0, 1]], 0.685714), ([[1, 1, 0], [0, 0]], 1 / 3)],
)
def test_the_reference_values_of_alpha(items, value):
    assert alpha(items) == pytest.approx(value, abs=5e-7)


def test_where_every_label_is_the_same_both_are_undefined():
    assert (alpha([[1, 1], [1, 1, 1], [0]]), alpha([]), Confusion.of(pairs(30, 0, 0, 0)).kappa) == (
        None,
        None,
        None,
    )
    assert (kappa_interval(pairs(30, 0, 0, 0)), share([], agrees)) == (None, None)


@given(st.tuples(*[st.integers(1, 40)] * 4))
def test_kappa_is_that_of_statsmodels(counts):
    expected = cohens_kappa([counts[:2], counts[2:]], return_results=False)
    assert Confusion.of(pairs(*counts)).kappa == pytest.approx(expected, abs=1e-12)


@given(st.lists(st.lists(st.integers(0, 1), min_size=1, max_size=4), max_size=12))
def test_alpha_is_that_of_the_krippendorff_package(items):
    items = [*items, [0, 1]]
    counts = [[labels.count(0), labels.count(1)] for labels in items]
    assert alpha(items) == pytest.approx(
        krippendorff.alpha(value_counts=counts, level_of_measurement="nominal"), abs=1e-9
    )


def test_kappas_interval_is_near_the_large_sample_one_and_repeats_do_not_narrow_it():
    expected = cohens_kappa([[140, 19], [17, 190]])
    once = pairs(140, 19, 17, 190)
    assert kappa_interval(once) == pytest.approx((expected.kappa_low, expected.kappa_upp), abs=0.01)
    assert kappa_interval(once * 5) == pytest.approx(kappa_interval(once))
    assert kappa_interval(pairs(3, 1, 1, 3) * 20) is None


def test_weights_change_a_share_and_add_no_evidence():
    heavy = [pair._replace(weight=50) for pair in pairs(9, 1, 0, 0)]
    assert share(heavy, agrees) == pytest.approx(share(pairs(9, 1, 0, 0), agrees))
    assert share([LabelPair("a", True, True, 9), LabelPair("b", True, False, 1)], agrees) == pytest.approx(
        wilson(0.9, 100 / 82)
    )
