"""Reads a save without its compression, whose bytes depend on the version of zstd. docs/reference/save-format.md has the layout."""

import ctypes
import io
from pathlib import Path

ZSTD = ctypes.CDLL("libzstd.so.1")
ZSTD.ZSTD_getFrameContentSize.restype = ctypes.c_ulonglong
ZSTD.ZSTD_decompress.restype = ctypes.c_size_t
PREAMBLE_BYTES, CHECK_BYTES = 12, 24


def read_text(stream: io.BytesIO) -> bytes:
    length = shift = 0
    while (byte := stream.read(1)[0]) >= 128:
        length, shift = length | (byte - 128) << shift, shift + 7
    return stream.read(length | byte << shift)


def decompress(frame: bytes) -> bytes:
    size = ZSTD.ZSTD_getFrameContentSize(frame, ctypes.c_size_t(len(frame)))
    content = ctypes.create_string_buffer(size)
    if ZSTD.ZSTD_decompress(content, ctypes.c_size_t(size), frame, ctypes.c_size_t(len(frame))) != size:
        raise RuntimeError("a save has a damaged zstd frame")
    return content.raw


def unpack_save(path: Path) -> list[bytes]:
    """Its preamble, header, thumbnail, content and state."""
    stream = io.BytesIO(path.read_bytes())
    preamble = stream.read(PREAMBLE_BYTES + CHECK_BYTES)[:PREAMBLE_BYTES]
    return [preamble, read_text(stream), read_text(stream), decompress(read_text(stream)), decompress(read_text(stream))]
