"""Brython's reader and writer, without the classes round them."""

import _json

loads = _json.loads


class JSONDecodeError(ValueError):
    def __init__(self, message, *_):
        super().__init__(message)


def dumps(value, **options):
    return _json.dumps(value, 1, **options)
