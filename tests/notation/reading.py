"""The reader as the command calls it: with options, and with refusals that name them."""

from bullscows.cli.flags.order import with_options
from bullscows.core.style import Style
from bullscows.notation.model import Given, NotationError
from bullscows.notation.reading import files
from bullscows.notation.reading.typed import read_typed


def _worded(reader, text, order=None, **options):
    try:
        written = reader(text, Given(style=Style(order), **options))
    except NotationError as error:
        raise with_options(error) from None
    return written._replace(warnings=tuple(str(with_options(it)) for it in written.warnings))


def read_file(data, **options):
    return _worded(files.read_file, data, **options)


def read_arguments(arguments, **options):
    return _worded(read_typed, arguments, **options)


def read_reply(line, suggested, *, earlier=(), order=None, **options):
    style = Style(order)
    for reply in (*earlier, line):
        written = read_typed([reply], Given(len(suggested), style=style, **options), suggested)
        style = written.style
    return written.answers[-1]
