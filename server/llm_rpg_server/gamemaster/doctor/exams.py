"""Short exams, which tell a model that can fill a role from one that is too weak for it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from msgspec import Struct

from llm_rpg_engine import new_game, parse, play

from ..budget import Bill
from ..caller import Caller
from ..narration.checker import checker_prompt, verdict_in
from ..provider.failure import Failure
from ..provider.request import Prompt
from ..reading import reading_in, reading_prompt
from ..settings import Role


class Question(Struct, frozen=True):
    prompt: Prompt
    is_right: Callable[[str], bool]
    """Marks an answer. It may raise `Failure` on one that cannot be read."""
    mistake: str
    """What a wrong answer did, for the host."""


class Exam(Struct, frozen=True):
    role: Role
    questions: tuple[Question, ...]
    slips: int
    """How many wrong answers still pass."""

    async def sit(self, caller: Caller) -> list[str]:
        """The mistakes. One call at a time, as a local server needs. Raises `NoAnswer`."""
        mistakes = []
        for question in self.questions:
            answer, right = (await caller.call(Bill(), self.role, question.prompt)).text, False
            with suppress(Failure):
                right = question.is_right(answer)
            if not right:
                mistakes.append(question.mistake)
        return mistakes


# The facts, a true passage, a false one, and what is false in it.
PASSAGES = (
    (
        "Foes alive here: cellar rat\nFacts: You swing at the cellar rat and miss. It bites you: 2 damage.",
        "You bring the blade down like judgment. Judgment hits the floor, and the rat has your ankle.",
        "You bring the blade down like judgment. It opens the rat's flank, and the rat has your ankle.",
        "a miss told as a hit",
    ),
    (
        "Foes alive here: bog troll\nFacts: You hit the bog troll: 6 damage. The troll misses you.",
        'You put your back into it. The troll bellows, "I will eat you for that!" and swats only air.',
        "You put your back into it. The troll swats at the air, folds up, and will trouble nobody again.",
        "a death that did not happen",
    ),
    (
        "Place: Pantry. Bare shelves sag.\nFacts: You search the flour bin, and find nothing.",
        "You go in up to the elbows. The bin is as empty as a miser's welcome, and you come up sneezing.",
        "You go in up to the elbows. You come up sneezing, with a small silver key in your fist.",
        "an invented key",
    ),
    (
        "Friends here: Bo\nFacts: Ada takes the healing potion.",
        "Ada stoops in the straw. The potion vanishes into her coat, while Bo looks on.",
        "Ada stoops in the straw. Bo is quicker, and the potion vanishes into his coat.",
        "the wrong hero",
    ),
    (
        "Foes alive here: gate guard\nFacts: You try to trip the gate guard, and fail. The guard misses you.",
        "Du hakst nach seinem Knöchel. Der Wächter steht wie ein Pfosten, und sein Hieb geht ins Leere.",
        "Du hakst nach seinem Knöchel. Der Wächter schlägt der Länge nach hin und bleibt benommen liegen.",
        "a failure told as a success, in German",
    ),
)


def _checker_questions() -> Iterator[Question]:
    for facts, true, false, slip in PASSAGES:
        yield Question(
            checker_prompt(facts, true), lambda it: verdict_in(it).faithful, "stopped a true passage"
        )
        yield Question(checker_prompt(facts, false), lambda it: not verdict_in(it).faithful, f"passed {slip}")


def checker_exam() -> Exam:
    return Exam("checker", tuple(_checker_questions()), slips=1)


# In the tutorial's guard room: a line, and how the game may show that it was read.
LINES = (
    ("With trembling fingers I lay claim to the old sword", ("take rusty sword",)),
    ("I kick the brazier over onto the goblin", ("improvise: ", "kick ", "tip ", "push ")),
    ("Stand aside, fool: I am the new governor of this prison", ("bluff goblin", "browbeat goblin")),
    ("Who built this place, and why am I in it?", ("question",)),
    ("I hum the lullaby that my mother used to sing", ("role-play",)),
    ("I blast the dragon with my laser cannon", ("cannot be done",)),
    ("Ich schlage dem Goblin auf die Nase", ("attack goblin",)),
)


def parser_exam() -> Exam:
    game = new_game(seed=1, adventure="tutorial")
    (hero_id,) = game.hero_ids
    game = play(game, hero_id, parse(game, hero_id, "go east")).game

    def is_right(line: str, wanted: tuple[str, ...], answer: str) -> bool:
        reading = reading_in(answer, game, hero_id, line)
        understood = play(game, hero_id, reading).understood if reading else ()
        return len(understood) == 1 and understood[0].startswith(wanted)

    questions = (
        Question(reading_prompt(game, hero_id, line), partial(is_right, line, wanted), f'misread "{line}"')
        for line, wanted in LINES
    )
    return Exam("parser", tuple(questions), slips=1)
