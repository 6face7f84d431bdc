import pytest

from .scoring import CASES, cases_in, fault


@pytest.mark.parametrize("path", sorted(CASES.iterdir()), ids=lambda path: path.stem)
def test_every_typed_line_does_what_it_asks_and_no_more(path):
    cases = list(cases_in(path))
    assert cases
    assert [*filter(None, map(fault, cases))] == []
