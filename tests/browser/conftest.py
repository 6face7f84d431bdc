from pathlib import Path

import pytest

import llm_rpg_server
from tests.browser.tab import Tab, running_chromium


@pytest.fixture(scope="package")
def built_page():
    folder = Path(llm_rpg_server.__file__).with_name("static")
    assert (folder / "index.html").exists(), "The page is not built. Run `scripts/npm run build`."
    return folder


# Playwright holds this thread's event loop while it runs, so it must stop before any async test starts.
@pytest.fixture(scope="package")
def browser(built_page):
    with running_chromium() as browser:
        yield browser


@pytest.fixture
def new_tab(browser):
    """Every test fails if a console shows an error, unless it clears the ones that it provoked."""
    tabs = []

    def new_tab(**options):
        tabs.append(Tab(browser, **options))
        return tabs[-1]

    yield new_tab
    faults = [fault for tab in tabs for fault in tab.faults]
    for tab in tabs:
        tab.context.close()
    assert faults == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture
def tutorial(plain_server):
    return plain_server.create(adventure="tutorial", name="Ada", seed=1)
