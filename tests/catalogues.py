"""`python tests/catalogues.py` brings each language's .po up to date with the source, and compiles its .mo."""

import ast
import io
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

PACKAGE = Path(__file__).parent.parent / "cribbage"
TRANSLATED = ("ja", "ru")
HEADER = "# Model-written. `python tests/catalogues.py` adds the source's new messages, and compiles this file."
# Fixed, so that the same messages give the same bytes.
DATE = datetime(2027, 1, 1, tzinfo=UTC)


def messages_in(source):
    """Each as (context, English), where the English of a plural is a pair. Babel's own search misses f-strings."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match getattr(call.func, "id", ""), [getattr(argument, "value", None) for argument in call.args]:
            case "t" | "later", [str(english)]:
                yield None, english
            case "t_as", [str(context), str(english)]:
                yield context, english
            case "plural", [str(one), str(many), _]:
                yield None, (one, many)


def messages_in_source():
    for path in sorted(PACKAGE.rglob("*.py")):
        if "words" in (source := path.read_text("utf-8")) or path.parent.name == "words":
            yield from ((path.relative_to(PACKAGE).as_posix(), *message) for message in messages_in(source))


def read(language):
    with (PACKAGE / "locales" / f"{language}.po").open("rb") as file:
        return pofile.read_po(file, language)


def updated(language, translate):
    catalogue = Catalog(language, None, HEADER, "cribbage", "1", fuzzy=False, creation_date=DATE, revision_date=DATE)
    for path, context, english in messages_in_source():
        catalogue.add(english, translate(english, context), [(path, None)], context=context)
    return catalogue


def compiled(catalogue):
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def write(language, catalogue):
    with (PACKAGE / "locales" / f"{language}.po").open("wb") as file:
        pofile.write_po(file, catalogue, width=None, no_location=True)
    (PACKAGE / "locales" / f"{language}.mo").write_bytes(compiled(read(language)))


def refresh(language):
    known = read(language)
    write(language, updated(language, lambda english, context: getattr(known.get(english, context), "string", None)))


if __name__ == "__main__":
    for language in TRANSLATED:
        refresh(language)
