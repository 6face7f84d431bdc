import pytest

from tests.support.model import running_model
from tests.support.server import running_server
from tests.support.services import running_postgres, running_redis


@pytest.fixture(scope="session")
def redis():
    with running_redis() as service:
        yield service


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as service:
        yield service


@pytest.fixture(scope="session")
def plain_server():
    """Shared, with no model and no limits."""
    with running_server("--no-rate-limit", env={"LLM_RPG_HEARTBEAT": "0.5"}) as server:
        yield server


@pytest.fixture(scope="session")
def _narrated():
    with running_model() as model:
        env = model.env | {"LLM_RPG_MODEL_DEADLINE": "120", "LLM_RPG_HEARTBEAT": "0.5"}
        with running_server("--no-rate-limit", env=env) as server:
            yield server, model


@pytest.fixture
def narrated(_narrated):
    """A shared server without limits, and its model."""
    _narrated[1].reset()
    return _narrated


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no worker is left to finish one alone."""
    items.sort(key=lambda item: item.path.name not in ("test_installing.py", "test_benchmark.py"))
