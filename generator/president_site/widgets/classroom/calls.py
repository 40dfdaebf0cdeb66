"""The calls that `worksheets.js` makes to the engine."""

from itertools import islice

from president.teach.drills.choosing import drills
from president_site.model.links import Spelling, saved_rules
from president_site.render import paper
from president_site.widgets.drills.calls import as_question

WORKSHEET_DRILLS = 10


def worksheet(spelling: Spelling, seed: int) -> list[paper.Printed]:
    rules = saved_rules(spelling)
    found = enumerate(islice(drills(rules, {}, seed), WORKSHEET_DRILLS), seed)
    return [paper.printed(as_question(rules, number, *each), bare=True) for number, each in found]


CALLS = (worksheet,)
