"""Writes python.md from the signatures and docstrings of the public names.

Run `python -m docs.python_reference` in the checkout after you change one of them.
"""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import kit
from kit import Study, views

PAGE = Path(__file__).with_name("python.md")
WIDTH = 120  # The project's line length.

# In the body of Study, a comment on a line of its own names the topic of the methods below it.
TOPIC = re.compile(r"    # (.+)")
METHOD = re.compile(r"    (?:def )?([a-z]\w*)(?: = |\()")
FIRST_TOPIC = "Opening a study"

SECTION = re.compile(r"^(Args|Returns|Example):\n", re.MULTILINE)
ARGUMENT = re.compile(r"^(\**\w+):", re.MULTILINE)
DOCTEST_OPTION = re.compile(r" *# doctest: .*")

INTRODUCTION = """\
<!-- Written from the docstrings by `python -m docs.python_reference`. Edit those, not this page. -->

# Python

Every button in the notebooks is a call that you can also make yourself, in a cell or a script.

```python
from kit import Study

study = Study.create("heat-pumps", topic="Heat pumps in cold climates")  # Next time: Study("heat-pumps")
study.import_sources("scopus.ris")
study.accept(study.discover())
study.attack()  # Shows itself in a notebook; .to_frame() gives a DataFrame.
```

**The names on this page are the public ones. Anything else under `kit` may change.** `help(Study.attack)` shows the
same text as this page.

A result is a copy, so changing it changes nothing in the study. `Rows[X]` is a list of `X`, which `.to_frame()` makes a
DataFrame. [Tables and charts](recipes.md) shows what to do with those, and lists the charts in `views.charts`.

In the examples, `study` is a fresh copy of the invented example, from `Study.example(path)`. The files `search.csv`,
`report.md` and `paper.md` stand for your own. The results shown are those with no model (`AXISKIT_EMBEDDER=none` and
`AXISKIT_JUDGE=words`), so yours may differ. The tests run every example that needs no network or chat model."""


class Entry(NamedTuple):
    owner: str
    """What stands before the dot: kit, views, Study or study."""
    name: str
    value: Callable[..., Any]

    @property
    def title(self) -> str:
        return f"{self.owner}.{self.name}"

    @property
    def link(self) -> str:
        return f"[`{self.name}`](#{self.owner.lower()}{self.name.lower()})"


def page() -> str:
    topics = study_topics()
    topics["Without a study"] = [Entry("kit", name, getattr(kit, name)) for name in kit.__all__ if name != "Study"]
    topics["Screens"] = [Entry("views", name, getattr(views, name)) for name in views.__all__ if name != "charts"]
    blocks = [INTRODUCTION, contents(topics)]
    for topic, entries in topics.items():
        blocks.append(f"## {topic}")
        for entry in entries:
            blocks.extend(entry_blocks(entry))
    return "\n\n".join(blocks) + "\n"


def study_topics() -> dict[str, list[Entry]]:
    """The methods of Study, grouped and ordered as its source has them."""
    topics: dict[str, list[Entry]] = {}
    topic = FIRST_TOPIC
    for line in inspect.getsource(Study).splitlines():
        if comment := TOPIC.match(line):
            topic = comment[1]
        elif definition := METHOD.match(line):
            name = definition[1]
            method = getattr(Study, name)
            is_class_method = inspect.ismethod(method)
            owner = "Study" if is_class_method else "study"
            topics.setdefault(topic, []).append(Entry(owner, name, method))
    return topics


def contents(topics: dict[str, list[Entry]]) -> str:
    rows = ["| topic | names |", "| --- | --- |"]
    for topic, entries in topics.items():
        links = ", ".join(entry.link for entry in entries)
        rows.append(f"| {topic} | {links} |")
    return "\n".join(rows)


def entry_blocks(entry: Entry) -> Iterator[str]:
    yield f"### `{entry.title}`"
    if not inspect.isclass(entry.value):
        yield f"```python\n{signature(entry)}\n```"
    description, *rest = SECTION.split(inspect.getdoc(entry.value) or "")
    yield description.strip()
    for heading, indented in zip(rest[::2], rest[1::2], strict=True):
        text = textwrap.dedent(indented).strip()
        if heading == "Args":
            yield argument_list(text)
        elif heading == "Returns":
            yield wrapped(f"**Returns:** {text}")
        else:
            yield f"```pycon\n{DOCTEST_OPTION.sub('', text)}\n```"


def argument_list(text: str) -> str:
    _, *rest = ARGUMENT.split(text)
    meanings = zip(rest[::2], rest[1::2], strict=True)
    return "\n".join(wrapped(f"- `{name}`: {meaning}", indent="  ") for name, meaning in meanings)


def wrapped(text: str, indent: str = "") -> str:
    one_line = " ".join(text.split())
    return textwrap.fill(one_line, WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)


def signature(entry: Entry) -> str:
    """On one line where that fits, else with a line for each parameter."""
    declared = inspect.signature(entry.value)
    parameters = list(declared.parameters.values())
    if entry.owner == "study":
        parameters = parameters[1:]  # The first is the study itself.
    shown = [parameter_text(parameter) for parameter in parameters]
    kinds = [parameter.kind for parameter in parameters]
    if inspect.Parameter.KEYWORD_ONLY in kinds and inspect.Parameter.VAR_POSITIONAL not in kinds:
        shown.insert(kinds.index(inspect.Parameter.KEYWORD_ONLY), "*")
    result = type_text(declared.return_annotation)
    one_line = f"{entry.title}({', '.join(shown)}) -> {result}"
    if len(one_line) <= WIDTH:
        return one_line
    lines = "".join(f"    {text},\n" for text in shown)
    return f"{entry.title}(\n{lines}) -> {result}"


def parameter_text(parameter: inspect.Parameter) -> str:
    stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
    text = f"{stars}{parameter.name}: {type_text(parameter.annotation)}"
    if parameter.default is parameter.empty:
        return text
    return f"{text} = {parameter.default!r}"


def type_text(annotation: Any) -> str:
    """A type without its modules. Python's own way of printing one differs between its versions."""
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if annotation is None or annotation is NoneType:
        return "None"
    if annotation is Ellipsis:
        return "..."
    if isinstance(annotation, list):  # The parameters of a Callable.
        return f"[{', '.join(map(type_text, annotation))}]"
    if origin is Annotated:
        return type_text(arguments[0])
    if origin is Literal:
        return " | ".join(map(repr, arguments))
    if origin in (Union, UnionType):
        return " | ".join(map(type_text, arguments))
    if origin:
        return f"{origin.__name__}[{', '.join(map(type_text, arguments))}]"
    name = getattr(annotation, "__name__", str(annotation))
    return "Study" if name == "Self" else name


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
