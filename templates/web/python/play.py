"""Answers the page's requests from the rules module. It keeps nothing between them."""

import json

import rolling
import rules
import sheets

ACTIONS = {
    "open": sheets.reopen,
    "make": sheets.make,
    "edit": sheets.edit,
    "prepare": rolling.prepare,
    "roll": rolling.roll,
}


def answer(text):
    request = json.loads(text)
    try:
        reply = ACTIONS[request.pop("action")](**request)
    except rules.RuleError as error:
        reply = {"refusal": str(error)}
    return json.dumps(reply, ensure_ascii=False)
