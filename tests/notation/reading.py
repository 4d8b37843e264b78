"""The reader as the command calls it: with options, and with refusals that name them."""

from bullscows.cli.flags.order import with_options
from bullscows.notation.model import Given, Habit, NotationError
from bullscows.notation.reading import arguments as of_arguments
from bullscows.notation.reading import files, replies


def _worded(reader, text, options):
    try:
        written = reader(text, Given(**options))
    except NotationError as error:
        raise with_options(error) from None
    return written._replace(warnings=tuple(str(with_options(it)) for it in written.warnings))


def read_file(data, **options):
    return _worded(files.read_file, data, options)


def read_arguments(arguments, **options):
    return _worded(of_arguments.read_arguments, arguments, options)


def read_reply(line, suggested, *, earlier=(), **options):
    given, habits = Given(len(suggested), **options), Habit.NONE
    try:
        for reply in (*earlier, line):
            written = replies.read_reply(reply, suggested, given, habits)
            habits = written.habits
    except NotationError as error:
        raise with_options(error, "start again with") from None
    return written.answers[0]
