"""From the bytes that an editor saved to the text that the author meant."""

import re
import unicodedata

from .mistakes import Mistakes

MAX_BYTES = 256 * 1024
_LONGEST_COMPOSED = 4000

_DOCUMENTS = {
    b"PK\x03\x04": "a word processor's document or a zip archive",
    b"{\\rtf": "a rich text (RTF) document",
    b"%PDF": "a PDF",
}
_LINE_END = re.compile(r"\r{1,2}\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile(r"[\xad\u200b\u200e\u200f\u2060\ufeff]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# What is copied from a manual or a chat often brings its code fence along.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')


def decode(data: bytes, mistakes: Mistakes) -> str:
    """The file's text, with plain spaces and line ends. Raises if it is not text."""
    if len(data) > MAX_BYTES:
        mistakes.add(0, "", f"The file is larger than the limit of {MAX_BYTES // 1024} KB.")
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            mistakes.add(0, "", f"This is {kind}. Save the adventure as plain text.")
    mistakes.raise_any()

    try:
        text = data.decode("utf-8-sig").rstrip("\x1a")
    except UnicodeDecodeError as error:
        at = error.object.count(b"\n", 0, error.start) + 1
        mistakes.add(at, "", "The text here is in an encoding other than UTF-8. Save the file as UTF-8.")
    else:
        if "\0" in text:
            mistakes.add(0, "", "The file holds zero bytes, so it is UTF-16 or not text. Save it as UTF-8.")
    mistakes.raise_any()

    text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", _LINE_END.sub("\n", text)))
    for number, line in enumerate(text.split("\n"), 1):
        if problem := control_problem(line):
            mistakes.add(number, "", problem)
    mistakes.raise_any()
    return _FENCE.sub("", text)


def control_problem(text: str) -> str | None:
    if found := _CONTROL.search(text):
        return f"There is a control character here (U+{ord(found[0]):04X}). Delete it."
    return None


def straighten(text: str) -> str:
    return text.translate(_STRAIGHT)


def tidy(text: str) -> str:
    """One line with single spaces, straight quotes and composed accents."""
    # Composing takes quadratic time on a long run of accents, and text this long is refused anyway.
    line = " ".join(straighten(text).split())
    return line if len(line) > _LONGEST_COMPOSED else unicodedata.normalize("NFC", line)
