import pytest

from tests.gamemaster.rig import Rig, settings_for
from tests.support.model import running_model


@pytest.fixture
def model():
    with running_model() as model:
        yield model


@pytest.fixture
async def rig_with(model, caplog):
    """Makes game masters on `model`. Keywords are variables, without their `LLM_RPG_`.

    The checker is off unless it is named, so that a passage is one call.
    """
    rigs = []

    def make(ledger=None, **variables):
        rigs.append(Rig(settings_for(model, **{"CHECKER_MODEL": "off"} | variables), ledger))
        return rigs[-1]

    yield make
    for rig in rigs:
        rig.ledger.flowing.set()
        await rig.master.aclose()
    # The game master survives its own bugs, which must not let a test pass.
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def rig(rig_with):
    return rig_with()
