"""An adventure's rules, and what its people have to say."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from llm_rpg_engine.content import phrases
from llm_rpg_engine.english.names import listing
from llm_rpg_engine.model.conditions import Beaten, Condition, Flag, Fleeting
from llm_rpg_engine.model.effects import AUTHORED, Clear, Effect, Set
from llm_rpg_engine.model.interactions import Interaction, Trigger

from .catalog import Entry
from .form import Form
from .mistakes import nearest, quoted
from .names import Names
from .triggers import read_trigger, words_in

Read = TypeVar("Read")

RULE_KEYS = ("on", "if", "do", "text", "else", "roll", "fail", "fail_text", "once", "secret")
VOICE_KEYS = ("greeting", "topics", "persona")
MAX_RULES = 300
MAX_PARTS = 60
"""In one of a rule's lists."""
MAX_TOPICS = 20

_CONDITIONS = [kind for kind in phrases.CONDITIONS if not issubclass(kind, Fleeting | Beaten)]
_EFFECTS = AUTHORED


def read_rule(form: Form, names: Names) -> Interaction:
    if not form.texts("on", MAX_PARTS):
        form.complain("on", 'This is missing. Add a line such as on = "pull lever".')
    for key in ("fail", "fail_text"):
        if key in form and "roll" not in form:
            form.complain(key, "This is for a roll that fails, and the rule has no roll.")
    if not any(key in form for key in ("do", "text", "else", "fail", "fail_text")):
        form.complain("", "This rule does nothing. Give it a text or a do.")
    triggers = _each(form, "on", lambda text: read_trigger(text, names))
    return Interaction(
        on=tuple(dict.fromkeys(trigger for some in triggers for trigger in some)),
        when=read_conditions(form, "if", names),
        do=_read_effects(form, "do", names),
        text=form.text("text", ""),
        refusal=form.text("else", ""),
        roll=form.number("roll", 2, 20),
        fail=_read_effects(form, "fail", names),
        fail_text=form.text("fail_text", ""),
        uses=int(form.flag("once")),
        secret=form.flag("secret"),
    )


def read_conditions(form: Form, key: str, names: Names) -> tuple[Condition, ...]:
    return _each(form, key, lambda text: phrases.condition(text, names.lookup, _CONDITIONS), _CONDITIONS)


def read_voice(entry: Entry) -> Iterator[Interaction]:
    """A greeting and each topic are rules that take no turn. They come after the author's own."""
    form = entry.form
    if greeting := form.text("greeting", ""):
        yield Interaction(on=(Trigger("talk", entry.id),), text=greeting, speaker=entry.id)
    for topic, text in form.pairs("topics", MAX_TOPICS).items():
        try:
            yield Interaction(
                on=(Trigger("ask", entry.id, words=words_in(topic)),), text=text, speaker=entry.id
            )
        except phrases.BadPhrase as error:
            form.complain("topics", str(error))


def check_flags(parts: Sequence[tuple[Form, str, Sequence[Condition | Effect]]]) -> None:
    """A flag that nothing sets is nearly always one that is misspelt."""
    known = sorted({each.flag for _, _, some in parts for each in some if isinstance(each, Set)})
    for form, key, some in parts:
        for flag in (each.flag for each in some if isinstance(each, Flag | Clear) and each.flag not in known):
            close = nearest(flag, known)
            advice = f" Did you mean {quoted(close)}?" if close else ""
            form.complain(key, f"No rule sets the flag {quoted(flag)}.{advice}")


def _read_effects(form: Form, key: str, names: Names) -> tuple[Effect, ...]:
    return _each(form, key, lambda text: phrases.effect(text, names.lookup, _EFFECTS), _EFFECTS)


def _each(form: Form, key: str, read: Callable[[str], Read], kinds: Sequence[Any] = ()) -> tuple[Read, ...]:
    found = []
    for text in form.texts(key, MAX_PARTS):
        try:
            found.append(read(text))
        except phrases.UnknownForm as error:
            usages = {kind.form.split()[0]: phrases.usage(kind) for kind in kinds}
            word = str(error).partition(" ")[0]
            close = nearest(word, usages)
            advice = (
                f"Did you mean {quoted(usages[close])}?"
                if close
                else f"Choose from {listing(usages.values(), 'or')}."
            )
            form.complain(key, f"{quoted(word)} is not known. {advice}")
        except phrases.BadPhrase as error:
            form.complain(key, str(error))
    return tuple(found)
