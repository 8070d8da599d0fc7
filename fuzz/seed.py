"""Writes the lessons of tests/cases/ into the fuzzer's corpus."""
import tomllib
from pathlib import Path

here = Path(__file__).parent
corpus = here / "corpus/lesson"
corpus.mkdir(parents=True, exist_ok=True)
for path in (here.parent / "tests/cases").glob("*.toml"):
    entries = [entry for group in tomllib.loads(path.read_text(encoding="utf-8")).values() for entry in group]
    for number, entry in enumerate(entries):
        # A claim at the limit of its budget takes seconds.
        if isinstance(entry, str) or ("lesson" in entry and "undecided" not in entry.values()):
            text: str = entry if isinstance(entry, str) else entry["lesson"]
            (corpus / f"{path.stem}-{number}").write_text(text, encoding="utf-8")
