import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import betabinom

from memjudge.stats.correction import Frame, allocation, audits_needed, corrected, is_narrow

frames = st.builds(
    lambda passes, fails, left: Frame(passes + fails + left, passes, fails),
    st.integers(1, 30),
    st.integers(0, 30),
    st.integers(0, 500),
)


def test_the_reference_estimate_and_its_beta_binomial_interval():
    rate, low, high = corrected(4, 16, (Frame(80, 9, 1),))
    assert rate == pytest.approx(0.76)
    assert [low, high] == pytest.approx((4 + 9 + betabinom.ppf([0.025, 0.975], 70, 10, 2)) / 100, abs=0.015)


def test_a_frame_without_a_label_gives_no_estimate_and_no_frame_gives_the_count():
    assert (corrected(4, 16, (Frame(80, 9, 1), Frame(1))), corrected(0, 0, ())) == (None, None)
    assert corrected(3, 1, ()) == (0.75, 0.75, 0.75)


@given(st.lists(frames, min_size=1, max_size=4), st.integers(0, 50))
def test_the_interval_holds_the_estimate(drawn, known):
    rate, low, high = corrected(known, 0, tuple(drawn))
    assert 0 <= low <= rate <= high <= 1


@given(frames)
def test_a_frames_variance_is_the_beta_binomials(frame):
    assert frame.variance == pytest.approx(
        betabinom.var(frame.size - frame.audited, frame.passes + 1, frame.fails + 1)
    )


def test_each_stratum_gets_an_audit_before_the_large_one_gets_most():
    order = allocation([Frame(500), Frame(20), Frame(2)], [0.9, 0.1, 0.9], [500, 20, 2], 60)
    assert (set(order[:3]), order.count(0) > 50) == ({0, 1, 2}, True)
    assert sorted(allocation([Frame(5), Frame(2)], [0.9, 0.1], [1, 2], 60)) == [0, 1, 1]


@pytest.mark.parametrize("size", [30, 105, 2000, 1_000_000])
def test_the_audits_needed_reach_five_points_and_far_fewer_do_not(size):
    needed = audits_needed(0, (Frame(size),), (0.9,), (size,))
    assert is_narrow(corrected(0, 0, (Frame(size).with_more(needed, 0.9),)))
    assert not is_narrow(corrected(0, 0, (Frame(size).with_more(int(needed * 0.7), 0.9),)))
