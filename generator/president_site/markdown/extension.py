"""The Markdown extension: a line such as `::quiz answering` becomes its HTML.

It only reads the manifest, so a page may be rendered twice, or in any order.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from pathlib import Path

from markdown import Extension, Markdown

from president import PresidentError
from president_site.content.library import quiz_files
from president_site.content.mistakes import Mistakes
from president_site.content.settings import find_config
from president_site.markdown import blocks, syntax
from president_site.markdown.manifest import QUIZZES, Manifest, quiz_folder, read_quizzes
from president_site.render.html.markup import Html


class President(Extension):
    """`manifest` is first called when a block is met. `page_of` names the page being rendered."""

    def __init__(
        self, manifest: Callable[[], Manifest], page_of: Callable[[Markdown], str] = lambda _: ""
    ) -> None:
        super().__init__()
        self.manifest, self.page_of = manifest, page_of

    def extendMarkdown(self, md: Markdown) -> None:
        def draw(name: str, words: Sequence[str]) -> Html:
            return blocks.read(blocks.Place(self.manifest(), self.page_of(md)), name, words).draw()

        syntax.add_to(md, draw, self._refuse)

    def _refuse(self, text: str, why: str, *_: str) -> None:
        """A scan's mistakes stop the build. With none, this one would be published unseen."""
        if not self.manifest().mistakes:
            raise PresidentError(f"{text}: {why}")


def makeExtension(config_file: str = "", quizzes: str = QUIZZES) -> President:
    """For use with no plugin. It reads the quiz files itself, and raises at any mistake."""

    @cache
    def manifest() -> Manifest:
        config = Path(config_file).resolve() if config_file else find_config(Path.cwd())
        files = (config, *quiz_files(quiz_folder(config, quizzes)))
        stats = ((file, file.stat()) for file in files if file and file.exists())
        found = _read(config, quizzes, tuple((f, s.st_mtime_ns, s.st_size) for f, s in stats))
        if found.mistakes:
            raise Mistakes(found.mistakes)
        return found

    return President(manifest)


@lru_cache(maxsize=1)
def _read(config: Path | None, quizzes: str, _versions: object) -> Manifest:
    """A site generator makes the extension anew for each page."""
    return read_quizzes(config, quizzes)
