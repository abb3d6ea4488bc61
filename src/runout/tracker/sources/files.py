"""Where hands come from: files, folders, zip archives and uploads, read a block at a time."""

from __future__ import annotations

import glob
import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO, NamedTuple

from runout.errors import InputError, quote
from runout.reading.textfiles import MixedEncoding, read_text
from runout.sheets.files import FilePath as FilePath

MEGABYTE = 1_000_000
LARGEST_UNPACKED = 1000 * MEGABYTE  # for each archive
MOST_MEMBERS = 200_000
LARGEST_UPLOAD = 16 * MEGABYTE  # all files together
LARGEST_UNPACKED_UPLOAD = 50 * MEGABYTE  # an upload's hands are all held at once

WORKBOOK_ENDINGS = (".xlsx", ".xlsm")
_BLOCK = 1 << 18
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
_HIDDEN = re.compile(r"(?:^|/)(?:\.[^./]|__MACOSX/)")


class SourceFault(Exception):
    """A file that cannot be read to its end. The message is the reason."""


class Source(NamedTuple):
    """A file or an archive. It is `named` if the user gave it, rather than a folder that holds it."""

    name: str
    size: int  # unpacked
    content: str | bytes  # a path, or an upload's data
    is_zip: bool
    named: bool


class TextFile(NamedTuple):
    """A file, or a member of an archive, to be read before the next one is asked for."""

    name: str
    size: int
    named: bool
    blocks: Iterator[tuple[str, int]]  # text, and how many bytes it took


def find_files(paths: FilePath | Iterable[FilePath] | None, text: object = None) -> list[Source]:
    """List the files at these paths, with folders searched to any depth, and refuse what is past a limit."""
    paths = [] if paths is None else paths
    listed = [paths] if isinstance(paths, str | bytes | dict) or not isinstance(paths, Iterable) else [*paths]
    pasted = [Source(name, len(data), data, False, True) for name, data in read_pasted(text)]
    if not listed and not pasted:
        raise InputError("give a hand-history file, a folder or a zip archive", "paths")
    sources: list[Source] = []
    for given in listed:
        path = os.fspath(given) if isinstance(given, str | os.PathLike) else None
        if not isinstance(path, str):
            raise InputError(f"paths: give the path of a file or folder, not {quote(given)}", "paths")
        if "\n" in path and not os.path.exists(path):
            raise InputError(
                "paths: this is text, not a path; give it as text=, or save it in a file", "paths"
            )
        try:
            for found in _matches(os.path.expanduser(path)):
                sources += _folder(found) if os.path.isdir(found) else [_file(found, named=True)]
        except InputError:
            raise
        except (OSError, ValueError) as error:
            raise InputError(f"cannot read {quote(path, 200)}: {_cause(error)}", "paths") from None
    return sources + pasted


def read_pasted(text: object) -> list[tuple[str, bytes]]:
    """Return pasted hands as a file's name and bytes, unless the text is blank."""
    if not isinstance(text, str | None):
        raise InputError(f"text: give hand histories as text, not {quote(text)}", "text")
    return [("pasted text", text.encode(errors="replace"))] if text and text.strip() else []


def _matches(path: str) -> list[str]:
    """Expand `*` and `?`, which Windows leaves to each program. A bracket is only ever part of a name."""
    return [path] if os.path.lexists(path) else sorted(glob.glob(path.replace("[", "[[]"))) or [path]


def take_uploads(uploads: Sequence[tuple[str, bytes]], most_unpacked: int | None = None) -> list[Source]:
    """List uploaded files, and refuse what is past a limit. A name is only ever a label."""
    if not uploads:
        raise InputError("give a hand-history file or a zip archive, or paste a hand", "paths")
    if sum(len(data) for _, data in uploads) > LARGEST_UPLOAD:
        raise InputError(f"the upload is over the limit of {LARGEST_UPLOAD // MEGABYTE} MB", "paths")
    sources = [
        _measured(Source(_label(name[:300]), len(data), data, data.startswith(_ZIP_MARKS), True))
        for name, data in uploads
    ]
    most_unpacked = most_unpacked or LARGEST_UNPACKED_UPLOAD
    if sum(source.size for source in sources) > most_unpacked:
        raise InputError(
            f"the upload unpacks to more than the limit of {most_unpacked // MEGABYTE:,} MB; "
            "`runout review` on the command line takes more",
            "paths",
        )
    return sources


def text_files(source: Source) -> Iterator[TextFile]:
    """Yield a file, or each member of an archive. Nothing is unpacked to disk."""
    if not source.is_zip:
        yield TextFile(source.name, source.size, source.named, _blocks(lambda: _open(source)))
        return
    if (archive := _archive(source)) is None:
        yield TextFile(source.name, source.size, source.named, _blocks(_damaged_archive))
        return
    with archive:
        for member in _members(archive):
            blocks = _blocks(lambda member=member: _open_member(archive, member))  # type: ignore[misc]
            yield TextFile(f"{source.name}/{_label(member.filename)}", member.file_size, False, blocks)


def _folder(path: str) -> Iterator[Source]:
    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read {quote(error.filename, 200)}: {_cause(error)}", "paths")

    for folder, folders, names in os.walk(path, onerror=refuse):
        folders[:] = sorted(name for name in folders if not _HIDDEN.match(name + "/"))
        for name in sorted(names):
            if not _HIDDEN.match(name) and os.path.isfile(file := os.path.join(folder, name)):
                yield _file(file, named=False)


def _file(path: str, *, named: bool) -> Source:
    size = os.stat(path).st_size
    is_zip = False
    # A workbook is a zip archive too, so in a folder the name decides. A pipe can be read only once.
    if (named or path.lower().endswith(".zip")) and os.path.isfile(path):
        with open(path, "rb") as file:
            is_zip = file.read(4) in _ZIP_MARKS
    return _measured(Source(_label(path), size, path, is_zip, named))


def _measured(source: Source) -> Source:
    """Take an archive's size from its index. The zip module unpacks no more than the index says."""
    if not source.is_zip or (archive := _archive(source)) is None:
        return source
    with archive:
        members = _members(archive)
    size = sum(member.file_size for member in members)
    if size > LARGEST_UNPACKED or len(members) > MOST_MEMBERS:
        raise InputError(
            f"the archive {quote(source.name, 200)} unpacks to more than the limit of "
            f"{LARGEST_UNPACKED // MEGABYTE:,} MB or {MOST_MEMBERS:,} files; unpack it, and give the folder",
            "paths",
        )
    return source._replace(size=size)


def _archive(source: Source) -> zipfile.ZipFile | None:
    try:
        return zipfile.ZipFile(
            io.BytesIO(source.content) if isinstance(source.content, bytes) else source.content
        )
    except (OSError, *_ZIP_FAULTS):
        return None


def _damaged_archive() -> IO[bytes]:
    raise SourceFault("the archive is damaged or cut off")


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    members = [
        at for at in archive.infolist() if not at.filename.endswith("/") and not _HIDDEN.search(at.filename)
    ]
    return sorted(members, key=lambda member: member.filename)


def _open(source: Source) -> IO[bytes]:
    return io.BytesIO(source.content) if isinstance(source.content, bytes) else open(source.content, "rb")


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise SourceFault("the file has a password; unpack the archive first")
    # The zip module puts no bound on what the other methods unpack in one step.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise SourceFault("the file is packed by an unusual method; unpack the archive first")
    if member.filename.lower().endswith(".zip"):
        raise SourceFault("an archive inside an archive is not opened; unpack the outer one first")
    if member.filename.lower().endswith(WORKBOOK_ENDINGS):
        raise SourceFault("a workbook inside an archive is not opened; unpack the archive first")
    return archive.open(member)


def _blocks(opener: Callable[[], IO[bytes]]) -> Iterator[tuple[str, int]]:
    try:
        with opener() as file:
            yield from read_text(file, _BLOCK)
    except MixedEncoding as error:
        raise SourceFault(str(error)) from None
    except (OSError, *_ZIP_FAULTS) as error:
        raise SourceFault(f"the file cannot be read: {_cause(error)}") from None


def _cause(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or "it is damaged"


def _label(name: str) -> str:
    """A file's name may hold bytes that are not text."""
    return name.encode(errors="replace").decode()
