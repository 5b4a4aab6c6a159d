import numpy as np

from simdocs import predict_ratings, rating_similarity

films = "ABCDEF"
_ = np.nan
R = np.array(
    [
        [5, 4, 5, 1, _, _],
        [1, _, _, _, 5, 4],
        [4, 5, 4, _, 2, 5],
        [_, _, _, 4, 5, 2],
        [_, 4, 5, _, _, _],
    ]
)
weights = rating_similarity(R)[0]
predicted = predict_ratings(R)[0]
average = np.nanmean(R, axis=0)

unseen = np.flatnonzero(np.isnan(R[0]))
best = unseen[np.nanargmax(predicted[unseen])]

print("film  average  predicted")
for j in unseen:
    print(f"{films[j]}     {average[j]:.2f}     {predicted[j]:.2f}")
print("recommend:", films[best])
