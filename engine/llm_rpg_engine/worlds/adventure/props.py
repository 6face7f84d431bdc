"""Scenery that an author has made one of the built-in props."""

from msgspec.structs import replace

from llm_rpg_engine.content.catalog import PROPS
from llm_rpg_engine.english.names import listing
from llm_rpg_engine.english.words import fold
from llm_rpg_engine.grammar import sense_of
from llm_rpg_engine.model.interactions import Prop, Trigger
from llm_rpg_engine.worlds.draft import Draft

from .catalog import Entry
from .mistakes import quoted

MAX_PROPS = 5
_KINDS = {key: kind for key, kind in PROPS.items() if kind.sort == "prop"}


def read_props(room: Entry, draft: Draft) -> None:
    """Their rules come after the author's own."""
    scenery = draft.rooms[room.id].scenery
    for name, key in room.form.pairs("props", MAX_PROPS).items():
        piece = next((it for it in scenery if fold(name) in map(fold, (it.name, *it.aliases))), None)
        kind = _KINDS.get(fold(key))
        if piece is None:
            room.form.complain("props", f"{quoted(name)} must be one of this room's scenery.")
        elif kind is None:
            room.form.complain(
                "props", f"There is no prop {quoted(key)}. Choose from {listing(_KINDS, 'or')}."
            )
        else:
            draft.props[piece.id] = Prop(figure=kind.figure, promise=kind.promise)
            triggers = tuple(Trigger(sense_of(verb), piece.id, typed=verb) for verb in kind.verbs)
            draft.rules.append(replace(kind.rule, on=triggers))
