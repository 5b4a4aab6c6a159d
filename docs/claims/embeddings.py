"""The manual differs between Pythons, and the model's sums between processors: leave some room."""

from pathlib import Path

import numpy as np

from docs.claims import approx


def both_examples_embed_alike(sentences, search):
    assert search.embed(sentences.text) == approx(sentences.vector.tolist())


def the_download_is_23_mb(sentences):
    assert round(Path(sentences.weights).stat().st_size / 1e6) == 23


def words_prefer_the_unrelated_sentence_and_the_model_does_not(sentences):
    assert sentences.shared["unrelated"] > sentences.shared["reworded"]
    common = sentences.words & set(sentences.tokenize(sentences.others["unrelated"]))
    assert common == {"the", "to", "is", "from"}
    assert sentences.cosines["reworded"] > sentences.cosines["unrelated"] + 0.4


def the_opposites_beat_the_sentence_that_agrees(sentences):
    cosines = sentences.cosines
    assert min(cosines["negated"], cosines["swapped"]) > cosines["reworded"] + 0.1


def the_model_finds_the_right_page_more_often(search):
    assert search.first["MiniLM"] > 1.15 * max(search.first["TF-IDF"], search.first["BM25"])


def a_tie_counts_as_a_miss(search):
    assert search.places(np.array([[1, 1], [0, 1]])).tolist() == [2, 1]


def the_end_of_a_long_text_is_dropped(search):
    longest = max(search.bodies, key=len)
    whole, half = map(search.tokenizer.encode, [longest, longest[: len(longest) // 2]])
    assert list(whole.ids) == list(half.ids)


def no_threshold_separates_right_from_wrong(search, move_threshold):
    cosines = search.scores["MiniLM"]
    right, wrong = cosines.diagonal(), cosines[~np.eye(len(cosines), dtype=bool)]
    assert move_threshold.start[0] == 0.8 and np.mean(right >= 0.8) < 0.06
    assert 0 < np.median(wrong) < 0.25 and 0.5 < np.median(right) < 0.7
    keeps_most = np.quantile(right, 0.2)
    assert np.mean(wrong >= keeps_most) < 0.05 and np.sum(wrong >= keeps_most) > len(right) / 2


def a_cosine_that_wins_for_one_query_loses_for_another(search):
    right, won = search.scores["MiniLM"].diagonal(), search.places(search.scores["MiniLM"]) == 1
    assert won.mean() > 0.5 and right[won].min() < right[~won].max()


def words_find_something_that_the_model_misses(search):
    by_words, by_model = (search.places(search.scores[name]) for name in ("BM25", "MiniLM"))
    assert np.any(by_words < by_model)


def the_votes_pick_the_page_that_is_second_in_both(fusion):
    orders = [line[-7:] for line in fusion.__output__.splitlines()]
    assert orders[:3] == ["A B C D", "D B C A", "A B C D"] and orders[3] == "B A C D"
    assert fusion.votes([5, 9, 5, 0]) == approx([1 / 62, 1 / 61, 1 / 62, 0])


def votes_beat_the_sum_of_scores_but_not_the_model(fused):
    bm25, summed, voted, weighted, model = np.array([row[1:] for row in fused[1:]])
    assert voted.sum() > summed.sum() and voted.sum() > bm25.sum() + 10
    assert voted[0] < model[0] and voted[0] < weighted[0]


def two_middling_ranks_beat_one_first_place(exercise, fusion):
    assert exercise.k == fusion.k and exercise.last == exercise.k + 1
