"""Brython's own would fetch a file, and its casefold leaves ß as it is. The browser does both."""

import _page


class _Normal:
    def __init__(self, text):
        self.text = text

    def casefold(self):
        return _page.casefold(self.text)


def normalize(form, text):
    return _Normal(_page.normalize(form, text))
