"""A document's text, and what the file says of itself."""

import io
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from kit.readers.convert import SUFFIXES, front_matter, kind_of, to_text
from kit.readers.pdf.paper import paper_in
from kit.readers.records.fields import Item, to_item
from kit.readers.usable import why_unusable
from kit.store.cache import Blobs, key_of
from kit.store.errors import InputError
from kit.store.files import checksum, decode, read_bytes, read_text, write
from kit.store.folder import Folder, relative
from kit.store.notices import notice
from kit.store.personal import is_remembered, remember
from kit.store.version import VERSION
from kit.text.identity import URL, identity_keys
from kit.text.words import run_together

# What readers of one file set differently, and what says nothing: links' addresses, bullets, rules and emphasis.
_MARKS = re.compile(r"\]\(<?[^\s]*>?\)|^\s*[-•●▪◦–*+] +|-(?!\s*\d)|[#*_|`\[\]\\\x02\ufffe]", re.M)
_WORD_OUTSIDE_ASCII = re.compile(r"[^\0-\x7f]{1,20}")
_WORDS_TRIED = 20  # Enough to tell charsets apart, and few enough to try in each.


def vouch_for(text: str, data: bytes) -> None:
    """For a text that this user's kit has just made, so that it need not be made again to be believed."""
    with suppress(OSError):
        remember("text", checksum(data), checksum(text))


def follows_from(text: str, data: bytes, name: str) -> bool:
    """Today's reader may set it otherwise than the one that made it did. Its words and figures must be the same."""
    if is_remembered("text", checksum(data), checksum(text)):
        return True
    with suppress(InputError):
        if _is_a_reading(text, data, name):
            vouch_for(text, data)
            return True
    return False


def _is_a_reading(text: str, data: bytes, name: str) -> bool:
    wording = _wording(text)
    today = to_text(data, name)
    if wording == _wording(today) or wording in map(_wording, _earlier_readings(data)):
        return True
    if charset := _charset_with(text, data):
        today = to_text(data, name, charset=charset)
        if wording == _wording(today):
            return True
    if kind_of(data) not in ("html", "mhtml"):
        return False
    # Another version of the extractor may take more of a page for its article.
    whole = to_text(data, name, whole=True, charset=charset)
    title, *lines = _lines(text) or [""]
    article = _lines(today)
    has_the_article = _is_within(article, [title, *lines])
    return has_the_article and title in article and _is_within(lines, _lines(whole))


def _wording(text: str) -> str:
    return run_together(_MARKS.sub("", text).split())


def _lines(text: str) -> list[str]:
    return list(filter(None, map(_wording, text.splitlines())))


def _is_within(lines: list[str], others: list[str]) -> bool:
    """In the same order."""
    remaining = iter(others)
    return all(line in remaining for line in lines)


def _charset_with(text: str, data: bytes) -> str:
    """The charset that a server declared is not on file, but only in it does the file spell the text's words."""
    from charset_normalizer.constant import IANA_SUPPORTED

    words = [word[0] for word in islice(_WORD_OUTSIDE_ASCII.finditer(text), _WORDS_TRIED)]

    def words_found(charset: str) -> int:
        return sum(word.encode(charset, errors="xmlcharrefreplace") in data for word in words)

    if not words or kind_of(data) not in ("html", "md"):
        return ""
    best = max(["utf_8", *IANA_SUPPORTED], key=words_found)
    return best if words_found(best) else ""


def _earlier_readings(data: bytes) -> Iterator[str]:
    """As the releases of earlier formats read the file. Today's reader has accepted it, so it is within the limits."""
    match kind_of(data):
        case "pdf":
            import pypdfium2

            with pypdfium2.PdfDocument(data) as pages:
                yield "\n".join(page.get_textpage().get_text_range() for page in pages)
        case "docx":
            import mammoth

            yield _plainly(mammoth.convert_to_html(io.BytesIO(data), convert_image=lambda _: []).value)
        case "html":
            import trafilatura

            page = decode(data)
            article = trafilatura.extract(page, output_format="markdown", include_links=True, include_comments=False)
            article = article or _plainly(page)
            yield f"{trafilatura.extract_metadata(page).title}\n{article}"
            yield article


def _plainly(html: str) -> str:
    from markdownify import markdownify

    return markdownify(html, heading_style="ATX", sup_symbol="<sup>", autolinks=False, table_infer_header=True)


KEPT_TEXTS = "evidence/text"
_HEADING = re.compile(r"\s*#{1,3} +(?P<words>.{1,300})")
_ADDRESS_OR_DOI = re.compile(rf"{URL.pattern}|\b10\.\d{{4,9}}/\S+")
_OWN_ADDRESS = ("source_url", "url", "canonical_url")
_NAME_DIGITS = 16  # Of a checksum, in a kept text's name. Existing studies' texts go by it, so this stays.


class Facts(NamedTuple):
    """What is learnt by opening a file. They are cached as JSON, so that listing the documents opens none."""

    head: dict[str, Any]
    """The fields of its front matter."""
    title: str
    reason: str
    """Why it has no usable content. Empty where it has."""
    paper: dict[str, Any] | None = None
    """For a PDF, the fields of `Paper` that its first page gave."""
    checksum: str = ""
    """Of its text, without the front matter."""
    file_checksum: str = ""
    first_line: int = 1
    links: Sequence[str] = ()
    departs: bool = False
    """Whether it was made of a saved original, and says something else than that."""


def stated_details(head: dict[str, Any]) -> Item:
    """What front matter says of its own file. A link under another key, or within a remark, is to something else."""
    details = {key: value for key, value in head.items() if "source_url" not in to_item({key: value})}
    addresses = [str(head[key]).strip() for key in _OWN_ADDRESS if isinstance(head.get(key), str)]
    own = next((address for address in addresses if " " not in address), "")
    return to_item({**details, "url": own})


def title_of(body: str) -> str:
    """The heading that it opens with, if any."""
    heading = _HEADING.match(body)
    return heading["words"].strip("*# ") if heading else ""


def body_at(folder: Folder, path: str) -> str:
    text = _text(folder, read_bytes(folder.path / path), path)
    return text[front_matter(text).end :]


def facts_of(folder: Folder, path: str) -> dict[str, Any]:
    """The fields of `Facts`, as a cache stores them."""
    try:
        facts = _read_facts(folder, path)
    except InputError as error:
        facts = Facts(head={}, title=Path(path).name, reason=f"it {error.message}")
    return facts._asdict()


def _read_facts(folder: Folder, path: str) -> Facts:
    data = read_bytes(folder.path / path)
    text = _text(folder, data, path)
    head, body_start = front_matter(text)
    body = text[body_start:]
    paper = None
    title = ""
    if kind_of(data) == "pdf":
        paper = paper_in(data, path).model_dump(exclude_defaults=True)
    else:
        title = title_of(body)
    links = {key for link in _ADDRESS_OR_DOI.findall(body) for key in identity_keys(link)}
    return Facts(
        head=head,
        title=title,
        reason=why_unusable(body),
        paper=paper,
        checksum=checksum(body),
        file_checksum=checksum(data),
        first_line=text.count("\n", 0, body_start) + 1,
        links=sorted(links),
        departs=not all(follows_from(body, read_bytes(file), path) for file in originals_of(folder.path / path)),
    )


def keep_text(folder: Folder, data: bytes, name: str, charset: str = "") -> str:
    """A converter's text stays on file, so that its upgrade moves no passage. So does one that needs its `charset`."""
    if kept := _kept_text(folder, data, name):
        return kept
    text = to_text(data, name, charset=charset)
    is_converted = kind_of(data) != "md"
    if is_converted or (charset and text != to_text(data, name)):
        _keep(folder, data, text)
    return text


def keep_text_at(folder: Folder, path: str) -> None:
    """A worker's file is converted when it is first read, and its text is kept once a decision rests on it."""
    data = read_bytes(folder.path / path)
    if kind_of(data) != "md":
        _keep(folder, data, _text(folder, data, path))


def _keep(folder: Folder, data: bytes, text: str) -> None:
    path = write(kept_text_path(folder, checksum(data)), text)
    vouch_for(read_text(path), data)  # As it will be read, with plain line ends.


def _kept_text(folder: Folder, data: bytes, name: str) -> str:
    """Empty where there is none, or where it says something that the file does not."""
    path = kept_text_path(folder, checksum(data))
    if not path.exists():
        return ""
    text = read_text(path)
    if follows_from(text, data, name):
        return text
    notice(f"{relative(folder, path)} is not the text of {name}, so that file was read again.")
    return ""


def originals_of(path: Path) -> list[Path]:
    """The page as it was fetched, which the built-in collector saves beside the text that it makes of it."""
    beside = [path.with_name(f"{path.stem}{suffix}.original") for suffix in SUFFIXES]
    return [original for original in beside if original.is_file() and not original.is_symlink()]


def kept_text_path(folder: Folder, file_checksum: str) -> Path:
    return folder.path / kept_text_name(file_checksum)


def kept_text_name(file_checksum: str) -> str:
    return f"{KEPT_TEXTS}/{file_checksum[:_NAME_DIGITS]}.md"


def _text(folder: Folder, data: bytes, name: str) -> str:
    """The text that the study keeps for this file or, failing that, what this release makes of it."""
    if kept := _kept_text(folder, data, name):
        return kept
    if kind_of(data) == "md":
        return to_text(data, name)
    conversions = Blobs(folder, "texts")
    key = key_of(VERSION, checksum(data))
    converted = conversions.get([key]).get(key)
    if converted is None:
        converted = to_text(data, name).encode(errors="replace")
        conversions.put({key: converted})
    return decode(converted)


FileStates = dict[str, tuple[int, int]]
"""Each file's path in the study, with its size and the nanosecond of its last change."""


def files_under(folder: Folder, top: str) -> FileStates:
    """The files that could be documents. A link could lead out of the study, so none is followed."""
    files: FileStates = {}
    with suppress(FileNotFoundError), os.scandir(folder.path / top) as entries:
        for entry in entries:
            path = f"{top}/{entry.name}"
            if entry.is_dir(follow_symlinks=False):
                files |= files_under(folder, path)
            elif entry.name.lower().endswith(SUFFIXES) and entry.is_file(follow_symlinks=False):
                state = entry.stat()
                files[path] = (state.st_size, state.st_mtime_ns)
    return files
