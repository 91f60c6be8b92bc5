import pytest

from referee.exchange.word_list import read_word_list
from referee.refusal import Code
from tests.support import refused


def read(tmp_path, text, encoding="utf-8"):
    (path := tmp_path / "words.txt").write_bytes(text.encode(encoding))
    return read_word_list(path)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("kuća\nđak\ninjekcija\n", "utf-8-sig"),
        ("кућа\r\nђак\r\nинјекција\r\n", "cp1251"),
        ("# naše reči\n1. KUĆA\n2) Đak (učenik)\n- in-jekcija\n", "cp1250"),
        ("kuća, đak, injekcija", "utf-16"),
        ("Reč\nkuća\nđak\ninjekcija\n", "utf-8"),
        ("Br.;Riječ;Vrsta\n1;kuća;imenica\n2;đak;imenica\n3;injekcija;imenica\n", "cp1250"),
        ("kuća\tmesto za život\nđak\tide u školu\ninjekcija\tlek u igli\n", "utf-8"),
    ],
)
def test_lists_as_people_save_them(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding).words == {"KUĆA", "ĐAK", "INJEKCIJA"}


def test_the_word_for_word_is_a_word_too(tmp_path):
    assert read(tmp_path, "reč\nreka\n").words == {"REČ", "REKA"}


def test_what_is_no_word_is_reported_with_its_line(tmp_path):
    assert read(tmp_path, "kuća\ntaxi\nđak\n").skipped == ((2, "taxi"),)
    with refused(Code.NO_WORDS):
        read(tmp_path, "1\n2\n")
