import pytest

from keybone.atomic import draft_of


def test_a_file_is_replaced_whole_or_left_alone(tmp_path):
    file = tmp_path / "match"
    file.write_text("old")
    with pytest.raises(KeyboardInterrupt), draft_of(file) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert file.read_text() == "old"
    with draft_of(file) as draft:
        draft.write_text("new")
        assert file.read_text() == "old"
    assert file.read_text() == "new"
    assert list(tmp_path.iterdir()) == [file]
