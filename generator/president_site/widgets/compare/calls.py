"""What the comparison asks of the engine."""

from president.teach.compare.differences import differences
from president_site.model.links import NamedRules, saved_rules
from president_site.render.markup import Html
from president_site.widgets.compare import html


def compare(first: NamedRules, second: NamedRules) -> Html:
    """Each name heads a column."""
    columns = [(each["name"], saved_rules(each["rules"])) for each in (first, second)]
    return html.differences(columns, differences(columns[0][1], columns[1][1]))


CALLS = (compare,)
