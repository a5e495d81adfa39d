"""Copies a corpus with each .txt file parsed by spaCy and saved as CoNLL-U.

    python parse.py MODEL CORPUS COPY

Other files are copied too. In JSON files, such as PAN's ground truth, the texts get their new names.
"""

import shutil
import sys
from pathlib import Path

import spacy

ESCAPES = str.maketrans({" ": r"\s", "\t": r"\t", "\r": r"\r", "\n": r"\n"})


def space_after(word: spacy.tokens.Token) -> str:
    """spaCy makes tokens of white space, where CoNLL-U notes it on the word before."""
    space = word.whitespace_
    for following in word.doc[word.i + 1 :]:
        if not following.is_space:
            break
        space += following.text_with_ws
    return {" ": "_", "": "SpaceAfter=No"}.get(space, "SpacesAfter=" + space.translate(ESCAPES))


def conllu(doc: spacy.tokens.Doc) -> str:
    lines = []
    for sentence in doc.sents:
        words = [word for word in sentence if not word.is_space]
        numbers = {word.i: number for number, word in enumerate(words, 1)}
        for word in words:
            head = next((numbers[above.i] for above in word.ancestors if not above.is_space), 0)
            columns = [numbers[word.i], word.text, word.lemma_, word.pos_, word.tag_, word.morph]
            columns += [head, word.dep_, "", space_after(word)]
            lines.append("\t".join(str(column) or "_" for column in columns))
        lines += [""] if words else []
    return "\n".join(lines) + "\n"


def main(model: str, corpus: str, copy: str) -> None:
    parser = spacy.load(model, exclude=["ner"])
    for source in sorted(path for path in Path(corpus).rglob("*") if path.is_file()):
        target = Path(copy) / source.relative_to(corpus)
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.suffix == ".txt":
            text = source.read_text("utf-8-sig")
            parser.max_length = len(text) + 1
            target.with_suffix(".conllu").write_text(conllu(parser(text)), "utf-8")
        elif source.suffix == ".json":
            target.write_text(source.read_text("utf-8-sig").replace('.txt"', '.conllu"'), "utf-8")
        else:
            shutil.copyfile(source, target)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
