"""From the bytes that an editor saved to the text that the author meant."""

import codecs
import re
import unicodedata

from .mistakes import Mistakes

MAX_BYTES = 256 * 1024
_LONGEST_COMPOSED = 4000

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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

    text = _characters(data, mistakes).rstrip("\x1a")
    if "\0" in text:
        mistakes.add(0, "", "This is not a text file: it holds zero bytes. Save the adventure as UTF-8 text.")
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


def _characters(data: bytes, mistakes: Mistakes) -> str:
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
    mistakes.add(line, "", "The text is damaged here, or in an encoding that is not known. Save it as UTF-8.")
    return ""


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # TOML opens with an ASCII character, so unmarked UTF-16 shows itself by a zero beside it.
    if data[:2].count(0) == 1:
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    # A file with some sound UTF-8 is damaged UTF-8, and reading it as Windows-1252 would garble that part.
    if not data.decode("utf-8", "ignore").isascii():
        return ("utf-8",)
    return ("utf-8", "cp1252")
