import pytest

from puretok.text.graphemes import graphemes, joiners


@pytest.mark.parametrize(
    "cut",
    [
        "a|b",
        "\r\n|\n|\r|\u0301",
        "e\u0301\u0903|\x01|\u0301",
        "\u0600\u0600a|\u0600|\n",
        "\u1100\u1100\u1161\u11a8|가\u1161\u11a8|각\u11a8|\u1161|\u1100",
        "🇩🇪|🇫🇷|🇩",
        "👩🏽\u200d👩\u200d👧|a\u200d|👩",
        "क्क्\u200dक|क्\u200c|क",
    ],
    ids=["letters", "lines", "marks", "prefixes", "hangul", "flags", "emoji", "conjuncts"],
)
def test_text_is_cut_into_clusters(cut):
    clusters = cut.split("|")
    assert graphemes("".join(clusters)) == clusters
    assert all(any(c in joiners() for c in cluster) for cluster in clusters if cluster[1:])
