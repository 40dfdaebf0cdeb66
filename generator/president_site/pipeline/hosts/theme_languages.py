"""The languages that Material has words for, and so those that a site can be in."""

from importlib.resources import files

from president_site.model.languages import family


def theme_languages() -> list[str]:
    words = files("material").joinpath("templates/partials/languages").iterdir()
    return [file.name.removesuffix(".html") for file in words]


def no_such_language(given: str) -> str:
    known = (code := family(given)) in theme_languages()
    hint = f"Did you mean '{code}'?" if known else "Its codes are like de, es, uk and pt-BR."
    return f"The theme has no language with the code '{given[:20]}'. {hint}"
