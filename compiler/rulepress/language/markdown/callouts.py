"""A callout with no title is headed by its kind, which editors know only in English."""

from rulepress.language.markdown.inline import words_of
from rulepress.language.markdown.passages import Box, Words, bare
from rulepress.language.model.phrases import Phrases


def title_of(box: Box, say: Phrases) -> Words:
    kinds = {
        "Abstract": say("Abstract"),
        "Attention": say("Attention"),
        "Caution": say("Caution"),
        "Danger": say("Danger"),
        "Example": say("Example"),
        "Failure": say("Failure"),
        "Help": say("Help"),
        "Hint": say("Hint"),
        "Important": say("Important"),
        "Info": say("Info"),
        "Note": say("Note"),
        "Question": say("Question"),
        "Success": say("Success"),
        "Summary": say("Summary"),
        "Tip": say("Tip"),
        "Todo": say("Todo"),
        "Warning": say("Warning"),
    }
    title = bare(box.title)
    is_its_kind = title in kinds and title.lower() == box.flavour
    return words_of(kinds[title]) if is_its_kind else box.title
