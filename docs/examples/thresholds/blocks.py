import numpy as np
from scipy.stats import permutation_test
from vega_datasets import local_data

from simdocs import pearson, wasserstein


def block_p_value(a, b, measure, length, shuffles=499):
    n, m = len(a) // length, len(b) // length
    pool = np.concatenate([a[: n * length], b[: m * length]])
    blocks = pool.reshape(n + m, length)

    def apart(i, j):
        d = measure(blocks[i].ravel(), blocks[j].ravel())
        if not np.isfinite(d):
            raise ValueError("the measure gave NaN or infinity")
        return d

    return permutation_test(
        (np.arange(n), np.arange(n, n + m)),
        apart,
        alternative="greater",
        n_resamples=shuffles,
        rng=0,
    ).pvalue


weather = local_data.seattle_weather()
highs, date = weather.temp_max.to_numpy(), weather.date.dt
day = date.day_of_year.to_numpy()
season = np.polynomial.Polynomial.fit(day, highs, deg=6)
unusual = highs - season(day)
a, b = unusual[date.year == 2013], unusual[date.year == 2014]

alike, p = {}, {}
for days in [1, 7, 28]:
    alike[days] = pearson(unusual[:-days], unusual[days:])
    p[days] = block_p_value(a, b, wasserstein, days)
    print(f"days {days:2}  r {alike[days]:.2f}  p {p[days]:.3f}")
