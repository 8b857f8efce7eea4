"""Only NamedTuple does anything when the rules run."""

TYPE_CHECKING = False


class _Hint:
    def __init__(self, *given, **named):
        pass

    def __getitem__(self, _):
        return self

    def __or__(self, _):
        return self

    __ror__ = __or__


TypeVar = _Hint
Any = ClassVar = Self = _Hint()


class _Record(tuple):
    def __new__(cls, *given, **named):
        if named or len(given) != len(cls._fields):
            values = {**cls._defaults, **dict(zip(cls._fields, given, strict=False)), **named}
            if len(values) != len(cls._fields) or not all(name in values for name in cls._fields):
                raise TypeError(f"{cls.__name__} takes {', '.join(cls._fields)}")
            given = [values[name] for name in cls._fields]
        return tuple.__new__(cls, given)

    def _asdict(self):
        return dict(zip(self._fields, self, strict=True))

    def _replace(self, **changes):
        return type(self)(**{**self._asdict(), **changes})


class NamedTuple(_Record):
    def __init_subclass__(cls):
        if hasattr(cls, "_fields"):  # it extends a record, and has the same fields
            return
        cls._fields = tuple(cls.__annotations__)
        cls._defaults = {name: vars(cls)[name] for name in cls._fields if name in vars(cls)}
        for at, name in enumerate(cls._fields):
            setattr(cls, name, property(lambda self, at=at: self[at]))
