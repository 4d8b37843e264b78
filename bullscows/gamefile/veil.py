"""Hides secrets from an accidental glance. It is no defence against a cheat.

A veiled text is a checksum, then the text masked by a stream seeded with that checksum, so like
codes look unlike and an edit is noticed. It is spelled in capital consonants, which cannot be
mistaken for a code. Saved games and tokens depend on every step here: change none.
"""

import zlib

from bullscows.core.chance import Dice

_HEX = "0123456789abcdef"
_CONSONANTS = "GHJKLMNPQRSTVWXZ"
_CHECK_SIZE = 4


def veiled(text: str) -> str:
    return sealed(text.encode()).hex().translate(str.maketrans(_HEX, _CONSONANTS))


def unveiled(veil: str) -> str | None:
    """The text behind a veil, or None if `veiled` did not write it."""
    try:
        text = unsealed(bytes.fromhex(veil.translate(str.maketrans(_CONSONANTS, _HEX)))).decode()
    except ValueError:
        return None
    return text if veiled(text) == veil else None


def sealed(data: bytes) -> bytes:
    check = _checksum(data)
    return check + _masked(data, check)


def unsealed(seal: bytes) -> bytes:
    """What was sealed, or a `ValueError`."""
    check = seal[:_CHECK_SIZE]
    data = _masked(seal[_CHECK_SIZE:], check)
    if _checksum(data) != check:
        raise ValueError("The checksum is wrong.")
    return data


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECK_SIZE)


def _masked(data: bytes, check: bytes) -> bytes:
    dice = Dice(int.from_bytes(check))
    return bytes(byte ^ dice.below(256) for byte in data)
