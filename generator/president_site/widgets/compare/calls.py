"""The engine call of the comparison tool."""

from president.teach.compare.differences import differences
from president_site.model.links import NamedRules, saved_rules
from president_site.render.markup import Html
from president_site.widgets.compare import html


def compare(first: NamedRules, second: NamedRules) -> Html:
    """The differences between two sets of rules as HTML, with their names as column headings."""
    columns = [(each["name"], saved_rules(each["rules"])) for each in (first, second)]
    return html.differences(columns, differences(columns[0][1], columns[1][1]))


CALLS = (compare,)
