"""`python tests/catalogues.py` brings each language's .po up to date with the source, and compiles its .mo."""

import io
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

PACKAGE = Path(__file__).parent.parent / "cribbage"
TRANSLATED = ("ja", "ru")
MARKERS = {"t": (1,), "later": (1,), "t_as": ((1, "c"), 2), "plural": (1, 2)}
HEADER = "# Model-written. `python tests/catalogues.py` adds the source's new messages, and compiles this file."
# Fixed, so that the same messages give the same bytes.
DATE = datetime(2027, 1, 1, tzinfo=UTC)


def messages_in_source():
    """Each as (file, context, English), where the English of a plural is a pair."""
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.read_bytes()
        if b"words" in source or path.parent.name == "words":
            for _, english, _, context in extract.extract("python", io.BytesIO(source), MARKERS):
                yield path.relative_to(PACKAGE).as_posix(), context, english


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
