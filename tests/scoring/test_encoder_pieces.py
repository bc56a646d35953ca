import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipelines.dialogue.text import length_in_words, letters
from pipelines.scoring.encoder_pieces import pieces, plain


@pytest.mark.parametrize(
    ("said", "read"),
    [
        ("Mm-hmm.", ""),
        ("Okay. ", ""),
        ("嗯嗯，好的。", ""),
        ("Yeah, um, I-I don't, I don't sleep [unintelligible 00:01:02] much.", "i don't sleep much."),
        ("I'm up at 5 a.m. now.", "i'm up at 5 a.m. now."),
        ("**Sleep** matters, see [this](https://example.org).", "sleep matters, see this."),
        ("so how did that feel", "so how did that feel?"),
        ("What you need is rest.", "what you need is rest."),
        ("你睡得好吗", "你睡得好吗?"),
        ("Right now is hard.", "right now is hard."),
    ],
)
def test_a_piece_is_read_without_hesitations_or_markup(said, read):
    assert plain(said) == read


def test_list_markers_are_no_part_of_a_piece():
    assert pieces("## Plan\n1. Rest.\n- Walk.\n---\n2、散步。") == ["Plan", "Rest.", "Walk.", "散步。"]


@pytest.mark.parametrize("text", ["and then we went out " * 90, "然后我们就出去了" * 90, "x" * 5000, "它，" * 400])
def test_a_run_on_sentence_is_cut_and_none_of_it_is_lost(text):
    found = pieces(text)
    assert max(map(length_in_words, found)) <= 40
    assert max(map(len, found)) <= 320
    assert letters("".join(found)) == letters(text)


@given(st.lists(st.sampled_from([*"a 好，,.?*#-[]()\n1İ", "um", "but ", "word " * 30]), max_size=40).map("".join))
def test_pieces_are_verbatim_and_can_all_be_read(text):
    for piece in pieces(text):
        assert piece in text
        assert len(plain(piece)) <= 2 * len(piece) + 1
