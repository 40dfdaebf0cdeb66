"""The words of some HTML, as a visitor reads them."""

import re


def text(html):
    return " ".join(re.sub("<[^>]+>", " ", html).split())
