import pytest

from tests.engine.adventure.playing import Party, house
from tests.support.adventures import thing


@pytest.mark.parametrize(
    ("keys", "adds"), [({}, " The tower key is lying one room east of here."), ({"rumours": False}, "")]
)
def test_a_prisoner_calls_a_key_by_its_name_unless_the_author_wants_no_rumour(keys, adds):
    file = house(
        thing("prisoner", "monk", in_="Hall", speech="Hush.", **keys),
        thing("door", "gate", between=["Hall", "Vault"], key="tower key"),
        thing("item", "tower key", kind="key", in_="Study"),
    )
    assert f'"Hush.{adds}"' in Party(file).type("talk to the monk")
