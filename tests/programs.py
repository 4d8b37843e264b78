"""Marks for tests that need a program which not every machine has."""

import shutil

import pytest


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")
