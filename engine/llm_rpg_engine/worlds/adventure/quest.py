"""An adventure's quest and its tips."""

from collections.abc import Callable
from typing import get_args

from llm_rpg_engine.english.names import listing
from llm_rpg_engine.english.words import fold
from llm_rpg_engine.model.conditions import Condition, Dead, Happened, Has, IsOpen, Visited
from llm_rpg_engine.model.events import Event
from llm_rpg_engine.model.world import Ending, Quest, QuestStep, Tip
from llm_rpg_engine.saves.from_format1 import OCCASIONS

from .catalog import MAX_COPIES, Catalog
from .form import Form, Keys
from .mistakes import quoted
from .names import THINGS, Names
from .rules import MAX_PARTS, read_conditions

_GOALS: dict[str, tuple[Callable[[str], Condition], tuple[str, ...]]] = {
    "find": (Has, ("item",)),
    "kill": (Dead, ("monster",)),
    "unlock": (IsOpen, ("door", "chest")),
    "reach": (Visited, ("room",)),
}
_MOMENTS: tuple[str, ...] = ("start", *(event.__struct_config__.tag for event in get_args(Event)), *OCCASIONS)

QUEST_KEYS = Keys(("title", "description", "victory", "defeat", "reward_xp", "reward_items", "step"))
TIP_KEYS = Keys(("text", "when", "about"))
MAX_STEPS = 20
MAX_ENDINGS = 20


def read_endings(top: Form) -> dict[str, Ending]:
    endings: dict[str, Ending] = {}
    for form in top.entries("ending", Keys(("name", "text", "won")), MAX_ENDINGS):
        name = form.text("name", limit=40)
        if any(fold(name) == fold(other) for other in endings):
            form.complain("name", "Another ending has this name.")
        endings[name] = Ending(text=form.text("text"), won=form.flag("won", True))
    return endings


def read_quest(
    form: Form, catalog: Catalog, names: Names, title: str, start: str
) -> tuple[Quest, dict[str, Form]]:
    """The quest, and the form of each step by its id."""
    steps = form.entries("step", Keys(("description", *_GOALS, "wins"), ("when",)), MAX_STEPS)
    if not steps:
        form.complain("step", "A quest needs at least one [[quest.step]].")
    forms = {f"s{number}": step for number, step in enumerate(steps, 1)}
    winning = [step_id for step_id, step in forms.items() if step.flag("wins")]
    for step_id in winning[1:]:
        forms[step_id].complain("wins", f"The step on line {forms[winning[0]].line} already wins.")
    quest = Quest(
        title=form.text("title", title, limit=80),
        description=form.text("description"),
        steps=tuple(_read_step(step_id, step, catalog, names, start) for step_id, step in forms.items()),
        reward_xp=form.number("reward_xp", 0, 10_000),
        reward_items=_read_rewards(form, catalog),
        win=winning[0] if winning else "ALL_STEPS",
        victory=form.text("victory", ""),
        defeat=form.text("defeat", ""),
    )
    return quest, forms


def _read_step(step_id: str, form: Form, catalog: Catalog, names: Names, start: str) -> QuestStep:
    description, known = form.text("description", limit=200), [*_GOALS, *["when"] * (form.format > 1)]
    goals = [key for key in known if key in form]
    if len(goals) != 1:
        form.complain(goals[1] if goals else "", f"A step has exactly one of {listing(known, 'or')}.")
    if goals == ["when"]:
        if not form.texts("when", MAX_PARTS):
            form.complain("when", "This is empty.")
        return QuestStep(id=step_id, description=description, when=read_conditions(form, "when", names))
    key = goals[0] if goals else "reach"
    kind, kinds = _GOALS[key]
    target = catalog.find(form, key, *kinds, required=bool(goals))
    if target and target.id == start:
        form.complain(key, "The heroes start in this room, so there is nothing to reach.")
    return QuestStep(id=step_id, description=description, when=(kind(target.id if target else ""),))


def _read_rewards(form: Form, catalog: Catalog) -> tuple[str, ...]:
    names = form.texts("reward_items", MAX_COPIES)
    rewards = {
        item.id: item for name in names if (item := catalog.resolve(form, "reward_items", name, "item"))
    }
    for item in catalog.of("item"):
        if item.id in rewards and "in" in item.form:
            form.complain("reward_items", f"{quoted(item.name)} is a reward, so it cannot also have an `in`.")
        elif form.format == 1 and item.id not in rewards and not item.form.texts("in", MAX_COPIES):
            item.form.complain("in", "Say where this item is, or list it in the quest's reward_items.")
    return tuple(rewards)


def read_tip(form: Form, catalog: Catalog) -> Tip:
    about = catalog.find(form, "about", "room", *(kind for kind in THINGS if kind != "scenery"))
    when = form.choice("when", _MOMENTS, required=True) or ""
    if about and when == "start":
        form.complain("about", "A tip at the start is always shown, so it is about nothing.")
    event, *status = OCCASIONS.get(when, (when,))
    occasion = Happened(event, (*status, *([about.id] if about else [])))
    return Tip(text=form.text("text", limit=300), when=None if when == "start" else occasion)
