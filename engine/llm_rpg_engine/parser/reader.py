"""Reads one typed line. It gives orders only when it can account for every word."""

import re
from itertools import takewhile

from msgspec.structs import replace

from ..content.verbs import VERBS, takes_turn
from ..english.words import fold, stems
from ..grammar.chat import split_chat
from ..grammar.clauses import MatchedClause, clauses
from ..grammar.known import KnownNames
from ..grammar.meaning import orders_of
from ..grammar.scanner import scan
from ..grammar.sequence import in_order
from ..grammar.speech import ANSWERING, SAYING, after_verb, has_quotation, quoted_command, unquoted
from ..grammar.tokens import SEPARATORS, Token
from ..grammar.vocabulary import DETERMINERS, HEDGES, ME, NEGATIONS, PRONOUNS, STRUCTURAL
from ..grammar.wordings import KEYWORDS, PRESENT
from ..model.commands import Say
from ..model.lines import MAX_LINE, MAX_ORDERS, Memory, Order, Reading
from ..model.state import Game
from ..rules.interactions import answer
from ..rules.options import scripted_options
from ..rules.wording import wording
from .abilities import read_perk, with_abilities
from .canonical import LONGEST_NAME, by_shape, read_named, read_plain
from .confirm import misgiving
from .conversation import as_conversation
from .greetings import greeting
from .known import known_names
from .nouns import content_words, named
from .replies import correction, name_for, reply_to
from .scope import scope, things_in_sight
from .suggestions import suggestions_for
from .unparsed import doubtful, is_question

TOO_LONG = Reading(answer=f"That line is too long: the limit is {MAX_LINE} characters.")
TOO_MANY = Reading(answer=f"That is too much at once: one line holds at most {MAX_ORDERS} commands.")

_SHOUT = frozenset({"shout", "yell", "scream", "whisper", "mutter", "shouts", "yells", "whispers", "chat"})
_BEFORE_SPEECH = frozenset({"i", "ill", "will", "to", "lets", "please"})
_NAME_SHAPED = re.compile(r"[\w'’ -]+")
_PARTICIPLE = re.compile(r"\w{3,}ing")
_SKIPPED = ("_", "...", "C", "P", "G")
_IGNORED = ("Z", "S")
"""Slots of the wordings' notation whose words go unread."""
_DESCRIPTIVE = 3
"""A phrase of this many words that names nothing may be a description, which a model could still place."""


def parse(game: Game, hero_id: str, line: str, memory: Memory = Memory()) -> Reading:  # noqa: B008
    """What a line asks for. It changes nothing, and uses only what this hero can see."""
    if len(line) > MAX_LINE:
        return TOO_LONG
    if memory.question is None and (plain := read_plain(line)):
        return plain
    line, chat = split_chat(line)
    said = (Order("say", chat, manner="chat"),) if chat else ()
    reading = Reading(said) if said and not fold(line) else _read(game, hero_id, line, memory)
    reading = as_conversation(game, hero_id, line, reading) or reading
    if said and fold(line) and reading.orders and not reading.confirm:
        # It goes first, since a line stops at its first refusal.
        reading = replace(reading, orders=(*said, *reading.orders))
    return TOO_MANY if len(reading.orders) > MAX_ORDERS else reading


def _read(game: Game, hero_id: str, line: str, memory: Memory) -> Reading:
    question = (
        memory.question if memory.question and memory.question.room == game.hero(hero_id).room else None
    )
    if question and (
        reply := reply_to(question, line) or name_for(question, game, hero_id, line, offered=True)
    ):
        return reply
    if line == "?":
        return Reading((Order("help"),))
    if (topic := fold(line).removeprefix("help ")) != fold(line) and topic in VERBS:
        return Reading((Order("help", topic),))
    if not fold(line):
        return Reading(answer="What do you do?", suggestions=suggestions_for(game, hero_id, ""))
    if len(game.state.heroes) == 1:
        line = quoted_command(line) or line
    if perk := read_perk(game, hero_id, line):
        return perk
    if not has_quotation(line) and fold(line).split()[0] not in SAYING | ANSWERING | _SHOUT:
        spelt = with_abilities(game, hero_id, line)
        if isinstance(spelt, Reading):
            return spelt
        line = spelt
    if not has_quotation(line) and (order := read_named(game, hero_id, line)):
        return Reading((order,))

    if short := correction(game, hero_id, line, memory) or greeting(game, hero_id, line):
        return short

    # A riddle's answer is no typo for a verb.
    lone = fold(line).isalpha() and fold(line) not in KEYWORDS
    if lone and (answered := _bare_answer(game, hero_id, line)):
        return answered

    known = known_names(game, hero_id)
    if spoken := _speech(line, SAYING, known, memory) or _speech(line, ANSWERING, known, memory):
        # After other commands, only the form that is offered as a suggestion is surely speech.
        plain = fold(line).split()[0] in SAYING | ANSWERING or ", then say " in line
        return replace(spoken, unread=not plain)
    tokens = scan(line, known)
    found = _clauses_in_order(tokens)
    orders = tuple(_with_own_missile(game, hero_id, line, it) for it in orders_of(found, memory.last))
    unspoken = line if not has_quotation(line) else ""
    if orders and (all(not takes_turn(order.verb) for order in orders) or not is_question(unspoken, tokens)):
        if doubt := misgiving(found, orders, known):
            return replace(doubt, unread=True)
        unplain = any(order.verb in ("gesture", "say") for order in orders) or is_question(unspoken, tokens)
        unplain = (
            unplain or _leaves_words_over(found) or _is_about_nothing_here(game, hero_id, line, orders[0])
        )
        return Reading(orders, unread=unplain and not _is_offered(game, hero_id, line, orders))
    return (
        (question and name_for(question, game, hero_id, line, offered=False))
        or _bare_answer(game, hero_id, line)
        or _bare_name(game, hero_id, line)
        or (None if _opens_with_a_name(game, hero_id, line) else _unknown_name(line))
        or replace(
            _speech(line, _SHOUT, known, memory) or doubtful(game, hero_id, line, tokens, known), unread=True
        )
    )


def _with_own_missile(game: Game, hero_id: str, line: str, order: Order) -> Order:
    """To "throw the ashes" is a stunt with what lies underfoot, unless the hero carries ashes to throw."""
    for each in things_in_sight(game, hero_id) if order.verb == "blind" else ():
        if each.place == "carried" and ":bomb" in each.kinds and stems(each.label)[-1] in stems(line):
            return Order("throw", each.label, order.target)
    return order


def _is_offered(game: Game, hero_id: str, line: str, orders: tuple[Order, ...]) -> bool:
    """An offered verb and its thing are a plain order, though the grammar knows the verb as harmless."""
    for option in scripted_options(game, game.hero(hero_id)):
        command, trigger = option.command, option.trigger
        if fold(wording(game, command, trigger)) == fold(line):
            return True
        if trigger and "?" not in line and fold(line) == f"{trigger.typed} {orders[0].target}":
            meant = named(orders[0].target, scope(game, hero_id), lambda _: True)
            if [each.thing.id for each in meant] == [trigger.thing]:
                return True
    return False


def _clauses_in_order(tokens: list[Token]) -> list[MatchedClause]:
    words = [token.text for token in tokens if token.text not in SEPARATORS]
    # "Terrifying!" and "healing" are not orders.
    if len(words) == 1 and _PARTICIPLE.fullmatch(words[0]) and words[0] in PRESENT:
        return []
    found = clauses(tokens)
    if found is None and (straight := in_order(tokens)) and not is_question("", straight):
        found = clauses(straight)
    return found or []


def _leaves_words_over(found: list[MatchedClause]) -> bool:
    """Whether a wording matched only by skipping words, which may have been the point of the line."""
    return any(
        end > start and letter in (_SKIPPED if clause.wording.verb == "go" else _SKIPPED + _IGNORED)
        for clause in found
        for letter, start, end in clause.match.spans
    )


def _speech(line: str, verbs: frozenset[str], known: KnownNames, memory: Memory) -> Reading | None:
    """Everything after a verb of speaking is the speech, with any commands before it."""
    before, text = after_verb(line, verbs) or ("", None)
    if text is None:
        return None
    said = Order("say", unquoted(text))
    if not fold(before):
        return None if has_quotation(before) else Reading((said,))
    tokens = scan(before, known)
    words = [token.text for token in tokens if token.text]
    if has_quotation(line) or not text or is_question(before, tokens):
        return None
    if words and words[-1] not in SEPARATORS | _BEFORE_SPEECH and words[-1] != known.speaker:
        return None
    # The verb stands in for its speech, so that the words leading up to it are read as usual.
    found = clauses(scan(f"{before} say", known))
    if not found or found[-1].wording.verb != "say":
        return None
    return Reading((*orders_of(found[:-1], memory.last), said))


def _bare_answer(game: Game, hero_id: str, line: str) -> Reading | None:
    """The answer to a riddle needs no "say" before it."""
    heard = answer(game, game.hero(hero_id), Say(line))
    return Reading((Order("say", unquoted(line)),)) if isinstance(heard, int) else None


def _bare_name(game: Game, hero_id: str, line: str) -> Reading | None:
    phrase = fold(line)
    if len(phrase.split()) <= LONGEST_NAME and named(phrase, scope(game, hero_id), lambda _: True):
        return Reading((Order("examine", " ".join(content_words(phrase))),))
    return None


def _unknown_name(line: str) -> Reading | None:
    """A canonical form is always read, even when what it names is not here and has odd words in its name."""
    order = by_shape(line)
    if order is None or not _is_name_shaped(line, order):
        return None
    return Reading((order,))


def _opens_with_a_name(game: Game, hero_id: str, line: str) -> bool:
    """In "attack goblin till kingdom come" the goblin is here, and it is the rest that was not understood."""
    words = order.target.split() if (order := by_shape(line)) else []
    name = " ".join(takewhile(lambda word: word not in STRUCTURAL, words))
    return bool(named(name, things_in_sight(game, hero_id), lambda _: True))


def _is_name_shaped(line: str, order: Order) -> bool:
    words = f"{order.target} {order.other}".split()
    return (
        _NAME_SHAPED.fullmatch(line) is not None
        and len(words) <= LONGEST_NAME
        and words[0] not in DETERMINERS
        and (NEGATIONS | HEDGES).isdisjoint(words)
    )


def _is_about_nothing_here(game: Game, hero_id: str, line: str, order: Order) -> bool:
    if order.verb != "examine" and len(content_words(order.target)) < _DESCRIPTIVE:
        return False
    if (
        order.verb in ("help", "go")
        or not order.target
        or order.target in PRONOUNS | ME
        or _unknown_name(line)
    ):
        return False
    return not named(order.target, scope(game, hero_id), lambda _: True)
