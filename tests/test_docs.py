"""The manual's examples run, its links lead somewhere, and its tables are whole."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from llm_rpg_server.api.routes import routes
from llm_rpg_server.gamemaster.settings import VARIABLES
from llm_rpg_server.protocol import Code

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def prose(text):
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


@pytest.mark.parametrize("name", ["architecture", "protocol"])
def test_the_python_example_plays_a_line(plain_server, name):
    (example,) = re.findall(r"```python\n(.*?)```", PAGES[ROOT / f"docs/{name}.md"], re.DOTALL)
    example = example.replace("127.0.0.1:8000", f"127.0.0.1:{plain_server.port}")
    run = subprocess.run([sys.executable, "-c", example], capture_output=True, text=True, env={}, timeout=90)
    assert "'take healing potion', 'go east'" in run.stdout, run.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(PAGES[page])):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(PAGES[target]), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in headings]


def test_every_code_route_and_variable_is_listed():
    protocol, manual = PAGES[ROOT / "docs/protocol.md"], "".join(PAGES.values())
    assert [code for code in get_args(Code) if f"`{code}`" not in protocol] == []
    assert [route.path for route in routes if f"{min(route.methods)} {route.path}" not in protocol] == []
    assert [name for name in VARIABLES if name not in manual] == []


def test_no_recipe_appends_to_the_env_file():
    """Where the file has no last newline, the new line would join the last value."""
    assert [page.name for page, text in PAGES.items() if re.search(r"(>>|tee -a)\s*\S*\.env", text)] == []
