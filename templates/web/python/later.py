"""Compiles each of the module's functions and tables when it is first used."""

import _page


class _Tables(dict):
    def __init__(self, module):
        self.module = module

    def __missing__(self, key):
        self[key] = eval(_page.table_source(key), self.module)
        return self[key]


def _function(name, module):
    def waiting(*given, **named):
        if module[name] is waiting:
            exec(_page.function_source(name), module)
        return module[name](*given, **named)

    return waiting


def provide(module):
    """`module` holds the module's names, which are yet to be defined."""
    module["_TABLES"] = _Tables(module)
    for name in _page.function_names().split():
        module[name] = _function(name, module)
