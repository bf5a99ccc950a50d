"""The text at the start of a document."""

from itertools import islice
from pathlib import Path

from pocketlm.core.errors import InputError
from pocketlm.tasks.table_parts import MAX_UNSTREAMED_MEGABYTES, check_size, check_unpacked_size, open_text
from pocketlm.tasks.tables import cell_text

DOCUMENT_SUFFIXES = (".txt", ".md", ".pdf", ".docx")
_PAGES, _CHARACTERS = 3, 20_000


def read_start(path: Path) -> str:
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    check_size(path, MAX_UNSTREAMED_MEGABYTES)
    try:
        text = cell_text(_read(path)[:_CHARACTERS])
    except InputError:
        raise
    except Exception as error:  # a damaged file fails anywhere in these parsers
        raise InputError(f"{path}: cannot be read as a {path.suffix} file: {error}") from error
    if not text:
        raise InputError(f"{path} holds no text. If it is a scan, run it through OCR first.")
    return text


def _read(path: Path) -> str:
    match path.suffix.lower():
        case ".pdf":
            from pypdf import PdfReader

            return "\n".join(page.extract_text() for page in islice(PdfReader(path).pages, _PAGES))
        case ".docx":
            from docx import Document

            check_unpacked_size(path, MAX_UNSTREAMED_MEGABYTES)
            return "\n".join(paragraph.text for paragraph in Document(str(path)).paragraphs)
    with open_text(path) as file:
        return file.read(_CHARACTERS)
