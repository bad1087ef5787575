import numpy as np
import pytest

from bots.hard import encoding, networks
from bots.kernel import bidders, card_net, styles
from bots.kernel.nets import CHOICES
from bots.lab import lineups
from bots.medium.point_count import THRESHOLDS


def test_the_shipped_weights_are_small_plain_arrays_of_the_kernels_shapes():
    assert networks.WEIGHTS.stat().st_size < 3_000_000
    with np.load(networks.WEIGHTS, allow_pickle=False) as arrays:
        assert {name: arrays[name].shape for name in arrays} == networks.SHAPES
        assert np.isfinite(arrays["bids"]).all()


def test_no_inputs_can_overflow_the_card_networks_whole_numbers():
    weights = networks.new().cards.astype(np.int64)
    slots = weights[:-1].reshape(card_net.SLOTS, CHOICES, card_net.WIDTH)
    largest_sums = abs(slots).max(axis=1).sum(axis=0)
    assert largest_sums.max() < 2**15
    assert largest_sums @ abs(weights[-1]) < 2**31


@pytest.mark.parametrize("caution", [-7, 0, 7])
def test_the_networks_alone_beat_point_counters_from_wild_to_timid(caution):
    profile = encoding.bid_profile(THRESHOLDS, caution)
    counter = lineups.Player(bidders.POINT_COUNT, styles.HEURISTIC, profile)
    assert lineups.margin(networks.new(), lineups.NETWORKS, counter, 1, 20_000) > 0.12
