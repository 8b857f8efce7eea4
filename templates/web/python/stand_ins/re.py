"""Brython's engine, without the flags, which are slow to make."""

from python_re import *  # noqa: F403
