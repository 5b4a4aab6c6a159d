import numpy as np
from numpy.random import default_rng

from docs.claims import approx
from simdocs import cosine, pca, standardize


def the_mean_grows_as_the_root_of_n_while_the_spread_stays(concentration):
    distances = concentration.distances
    for n in (100, 1000):  # two uniform numbers have a mean squared gap of 1/6
        assert distances[n].mean() == approx(np.sqrt(n / 6), rel=0.1)
    assert all(0.18 < d.std() < 0.26 for d in distances.values())
    ratios = [d.min() / d.max() for d in distances.values()]
    assert ratios == sorted(ratios)
    assert ratios[0] < 0.05


def every_measure_concentrates_and_chebyshev_slowest(measures):
    spreads = measures.spreads
    assert all(few > some > many for few, some, many in spreads.values())
    assert max(spreads, key=lambda name: spreads[name][-1] / spreads[name][0]) == "chebyshev"


def random_cosines_spread_by_one_over_the_root_of_n(angles):
    spreads = angles.spreads
    assert spreads == approx({n: n**-0.5 for n in angles.counts}, rel=0.1)


def luck_gives_a_near_perfect_cosine_in_the_fewest_features(angles):
    assert float(angles.__output__.splitlines()[1].split()[-1]) > 0.95


def noise_leads_towards_guessing_and_useful_features_do_not(noise):
    assert noise.with_noise == sorted(noise.with_noise, reverse=True)
    assert noise.with_noise[0] > 0.85 and noise.with_noise[-1] < 0.6
    assert noise.with_useful[-1] == 1


def two_hidden_numbers_keep_their_contrast(flat):
    ratios = flat.ratios
    assert ratios["mixed"] < 0.05 and ratios["independent"] > 0.85


def removing_noise_helps_most(remedies):
    assert sorted(remedies.best) == list(range(remedies.good))
    scores = list(remedies.scores.values())
    assert max(scores[:4]) < remedies.later < min(scores[4:])


def standardizing_loses_part_of_the_gain(remedies):
    score = remedies.accuracy(pca(standardize(remedies.X))[:, :2])
    assert remedies.scores["as it is"] < score < remedies.scores["2 components"]


def another_measure_and_ten_times_the_rows_buy_little(remedies):
    as_it_is, *others = list(remedies.scores.values())[:4]
    assert others == approx(as_it_is, abs=0.05)
    assert len(remedies.everyone) - len(remedies.X) == 9 * len(remedies.known)


def the_small_cube_holds_its_share(exercise):
    sides = exercise.sides
    points = np.random.default_rng(0).random((20_000, exercise.many))
    for n, side in sides.items():
        assert (points[:, :n] < side).all(axis=1).mean() == approx(exercise.share, rel=0.3)


def positive_features_bunch_around_a_high_cosine():
    X = default_rng(0).random((100, 900))
    assert cosine(X[0], X[1:]) == approx(3 / 4, abs=0.05)  # mean² over mean square
