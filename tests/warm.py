"""Runs the command in a fork of a Python that has imported it already.

Most of a command's time is its start. A fork skips that, and still has caches, streams and an exit
code of its own.
"""

import gc
import json
import os
import pkgutil
import signal
import subprocess
import sys
import traceback
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import bullscows

TIMEOUT = 120
_NOT_IMPORTED = ("bullscows.__main__", "bullscows.play", "bullscows.tools")


class WarmPython:
    """It starts with the first command, and so in the environment that a test has set up."""

    def __init__(self):
        self._server = None

    def start(self, arguments, streams, cwd):
        """`streams` are the paths of standard input, output and error."""
        streams = list(map(str, streams))
        return Fork(self, self.ask("start", arguments, dict(os.environ), str(cwd), streams))

    def run(self, arguments, input, cwd):
        with TemporaryDirectory() as folder:
            stdin, stdout, stderr = (Path(folder, name) for name in ("in", "out", "err"))
            if input is None:
                stdin.symlink_to(os.devnull)
            else:
                stdin.write_bytes(input)
            code = self.start(arguments, [stdin, stdout, stderr], cwd).wait()
            output = stdout.read_bytes(), stderr.read_bytes()
        return subprocess.CompletedProcess(arguments, code, *output)

    def ask(self, *request):
        self._server = self._server or subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        print(json.dumps(request), file=self._server.stdin, flush=True)
        return int(self._server.stdout.readline())

    def close(self):
        if self._server:
            self._server.communicate()


class Fork:
    """As much of a `Popen` as the tests use."""

    def __init__(self, python, pid):
        self._python, self.pid, self.returncode = python, pid, None

    def wait(self, timeout=None):
        """No `timeout` is needed, as a fork ends itself after `TIMEOUT`."""
        if self.returncode is None:
            self.returncode = self._python.ask("wait", self.pid)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            os.kill(self.pid, number)


def _serve():
    for module in pkgutil.walk_packages(bullscows.__path__, "bullscows."):
        if not module.name.startswith(_NOT_IMPORTED):
            import_module(module.name)
    gc.freeze()  # A fork that looked for garbage among these would copy every page.
    for request in sys.stdin:
        verb, *details = json.loads(request)
        print({"start": _start, "wait": _wait}[verb](*details), flush=True)


def _start(arguments, environment, cwd, streams):
    flags = os.O_RDWR | os.O_CREAT | os.O_NOCTTY
    descriptors = [os.open(path, flags) for path in streams]
    if (child := os.fork()) == 0:
        _become_the_command(arguments, environment, cwd, descriptors)
    for descriptor in descriptors:
        os.close(descriptor)
    return child


def _wait(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def _become_the_command(arguments, environment, cwd, descriptors):
    code = 1
    try:
        signal.alarm(TIMEOUT)
        for number, descriptor in enumerate(descriptors):
            os.dup2(descriptor, number)
            os.close(descriptor)
        if os.isatty(0):
            os.login_tty(0)
        os.environ.clear()
        os.environ.update(environment)
        os.chdir(cwd)
        sys.argv = ["bullscows", *arguments]
        bullscows.cli.main()
    except SystemExit as stop:
        code = stop.code
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(code)


if __name__ == "__main__":
    _serve()
