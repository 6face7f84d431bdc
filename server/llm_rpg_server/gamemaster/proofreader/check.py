"""Checks a passage against its scene, one sentence at a time."""

from ..scene import Scene
from .lexicon import LEXICON
from .tokens import tokens_of, without_speech, words_of


class FactCheck:
    def __init__(self, scene: Scene) -> None:
        self._account = frozenset(words_of(scene.account))
        self.names = frozenset(word for hero in scene.after.state.heroes for word in words_of(hero.name))

    def could_claim(self, word: str, before: list[str]) -> bool:
        return word.isdigit() or "creature" in LEXICON.nouns.get(word, ())

    def outside_speech(self, sentence: str) -> list[str]:
        return [word for word in without_speech(tokens_of(sentence), False)[0] if word[0].isalnum()]

    def falsehood(self, sentence: str) -> str | None:
        for word in words_of(sentence):
            if self.could_claim(word, []) and word not in self._account:
                return f"the scene has no {word}"
        return None
