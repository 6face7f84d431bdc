"""Takes out the reasoning that a server has left in a model's answer."""

import re

_NAME = r"(?:\w+:)?(?:think|thinking|thoughts?|reasoning|reflection|analysis|scratchpad)"
# Tags in three kinds of bracket, then the channels of gpt-oss and Gemma, whose marks some servers strip.
_START = rf"[<\[◁]{_NAME}[>\]▷]|<\|begin_of_thought\|>|<\|channel\|?>|\A\s*analysis(?=(?-i:[A-Z]))"
_END = rf"[<\[◁]/{_NAME}[>\]▷]|<\|end_of_thought\|>|<channel\|>|final<\|message\|>|assistantfinal"
_THOUGHT = re.compile(rf"(?:{_START}).*?(?:{_END}|\Z)", re.I | re.S)
_LONE_END = re.compile(_END, re.I)


def without_reasoning(answer: str) -> str:
    """Some chat templates write the opening tag themselves, so all before a lone closing tag goes too."""
    return _LONE_END.split(_THOUGHT.sub("", answer))[-1]
