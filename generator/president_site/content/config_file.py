"""Read mkdocs.yml with line numbers, which MkDocs and Zensical (the hosts) don't keep."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from mergedeep import merge
from yaml_env_tag import construct_env_tag

from president_site.content.mistakes import Mistake, Mistakes, Source
from president_site.content.yaml import reading
from president_site.content.yaml.node import Reported, YamlNode

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml")
ON, OFF = ("true", "yes", "on"), ("false", "no", "off")

_START = yaml.Mark("", 0, 0, 0, None, 0)


class ConfigFile(NamedTuple):
    files: Sequence[YamlNode]
    """The files that it inherits from with INHERIT, followed by the file itself."""

    def value(self, key: str) -> dict[str, Any]:
        """The top-level mapping under `key`, merged over all the files."""
        return _merged([top[key] for top in self.files if key in top])

    def docs(self) -> Path:
        stated = (top["docs_dir"].data() for top in self.files if "docs_dir" in top)
        *_, name = "docs", *(each for each in stated if isinstance(each, str))
        return self.files[-1].source.path.parent / name

    def sections(self, plugin: str = "president") -> list[YamlNode]:
        """The nodes that hold a plugin's settings, wherever the plugin is listed and enabled."""
        found: list[YamlNode] = []
        for top in self.files:
            if isinstance(top["plugins"].node, yaml.SequenceNode):
                found = []  # MkDocs merges mappings, but replaces lists.
            found += _sections(top, plugin)
        return found

    def given(self) -> dict[str, Any] | None:
        """Our plugin's settings as the files state them, or None if it is not enabled there."""
        return _merged(sections) if (sections := self.sections()) else None

    def located(self, given: object) -> YamlNode:
        """Turn settings that a host has parsed into nodes that point at the files' lines."""
        return _located(given, self.sections(), self.files[-1])


def find_config(start: Path) -> Path | None:
    folders = (start, *start.parents)
    return next((f / name for f in folders for name in CONFIG_NAMES if (f / name).is_file()), None)


def read(config: Path | None, mistakes: list[Mistake]) -> ConfigFile:
    """Read the file, if any, and those it inherits from. Raises `Reported` if one is unusable."""
    if config and config.is_file():
        return ConfigFile(_with_ancestors(config, mistakes, ()))
    source = Source(Path(CONFIG_NAMES[0]), mistakes)
    return ConfigFile([YamlNode(source, yaml.MappingNode("", [], _START, _START))])


def readable(config: Path) -> ConfigFile:
    """Like `read`, but raises `Mistakes`. Call it before running a host: they limit no sizes."""
    mistakes: list[Mistake] = []
    try:
        return read(config, mistakes)
    except Reported:
        raise Mistakes(mistakes) from None


def _with_ancestors(config: Path, mistakes: list[Mistake], heirs: Sequence[Path]) -> list[YamlNode]:
    top = reading.read(Source(config, mistakes), verbatim=True)
    if not isinstance(top.node, yaml.MappingNode):
        raise top.fail("This should be keys with values, starting with 'site_name: My club'.")
    for number, line in enumerate(top.source.lines):
        if line.lstrip(" ").startswith("\xa0"):
            top.source.report(number, 0, "This is indented with no-break spaces. Retype them.")
    for key in "table", "presets":
        if top.key(key).node.value == key:
            top.key(key).report(f"Indent '{key}' under '- president:', in 'plugins:'.")
    for section in _sections(top, "president"):
        section.tidy()
        if not isinstance(section.data() or {}, dict):
            raise section.fail(
                "The plugin's settings are keys with values, as in 'table: classic'."
            )
    if (link := top["INHERIT"]) is top:
        return [top]
    parent = (config.parent / str(link.node.value)).resolve()
    if not parent.is_file():
        raise link.fail("There is no such file to inherit from. Mend its path.")
    if parent in heirs:
        raise link.fail("These files inherit from each other. Remove this line.")
    return [*_with_ancestors(parent, mistakes, (*heirs, parent)), top]


def _sections(holder: YamlNode, plugin: str) -> Iterator[YamlNode]:
    if (plugins := holder["plugins"]) is holder:
        return
    for entry in plugins.children() or [plugins]:
        if entry.node.value == plugin:
            yield YamlNode(entry.source, yaml.MappingNode("", [], *_marks(entry)))
        elif (own := entry[plugin]) is not entry and _is_enabled(own, default=True):
            yield own
        for group in entry["group"], entry["material/group"]:
            if group is not entry and _is_enabled(group, default=False):
                yield from _sections(group, plugin)


def _is_enabled(plugin: YamlNode, default: bool) -> bool:
    switch = plugin["enabled"]
    return default if switch is plugin else str(_value(switch.node)).lower() in ON


def _merged(nodes: Sequence[YamlNode]) -> dict[str, Any]:
    values = (_value(each.node) for each in nodes)
    return dict(merge({}, *(each for each in values if isinstance(each, dict))))


def _value(node: yaml.Node) -> Any:
    if node.tag == "!ENV":
        with suppress(yaml.YAMLError):  # A host will report it.
            return construct_env_tag(yaml.SafeLoader(""), node)
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): _value(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_value(each) for each in node.value]
    return node.value


def _located(value: object, written: Sequence[YamlNode], near: YamlNode) -> YamlNode:
    """Build a node for `value`, placed at the last of the `written` nodes, or else at `near`."""
    at = written[-1] if written else near
    node: yaml.Node
    if isinstance(value, dict):
        pairs = []
        for key, item in value.items():
            keys = [(each, k) for each in written for k, _ in each.pairs() if _parses_to(k, key)]
            items = [each[k.node.value] for each, k in keys]
            pairs.append((_located(key, [k for _, k in keys], at), _located(item, items, at)))
        flow = getattr(at.node, "flow_style", False)
        node = yaml.MappingNode("", [(k.node, v.node) for k, v in pairs], *_marks(at), flow)
    elif isinstance(value, list | tuple):
        same_length = isinstance(at.node, yaml.SequenceNode) and len(at.node.value) == len(value)
        found = (_located(each, [at[n]] if same_length else [], at) for n, each in enumerate(value))
        node = yaml.SequenceNode("", [each.node for each in found], *_marks(at))
    elif written and _parses_to(at, value):
        node = at.node  # `name: No` is a name, though MkDocs gives False.
    else:
        node = yaml.ScalarNode("", "" if value is None else str(value), *_marks(at))
    return YamlNode(at.source, node)


def _parses_to(at: YamlNode, value: object) -> bool:
    if not isinstance(at.node, yaml.ScalarNode) or at.node.tag == "!ENV":
        return False
    with suppress(yaml.YAMLError, ValueError):
        return bool(at.node.value == value or yaml.safe_load(at.node.value) == value)
    return False


def _marks(at: YamlNode) -> tuple[yaml.Mark, yaml.Mark]:
    return at.node.start_mark, at.node.end_mark
