import io
import zipfile

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kit import InputError, Study
from kit.evidence.ledgers import LEDGER
from kit.store import yamlfile
from kit.store.files import MIB, open_zip, read_bytes, read_text
from kit.store.records import Record
from kit.store.version import FORMAT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_text_reads_the_same_in_any_encoding(write, encoding):
    text = "한랭지에서 히트펌프의 난방 효율에 관한 연구\n공동주택 실외기 소음 민원과 그 대책\n"
    assert read_text(write("a.txt", text.replace("\n", "\r\n").encode(encoding))) == text


def test_values_stay_as_they_were_typed():
    assert yamlfile.parse("[no, 010, 1.10, 12:30, 2024-13-45]") == ["no", "010", "1.10", "12:30", "2024-13-45"]


@given(st.dictionaries(st.text("abc", min_size=1), st.text(st.characters(codec="utf-8"))))
def test_other_tools_read_back_what_was_saved(value):
    assert yaml.safe_load(yamlfile.dumps(value)) == yamlfile.parse(yamlfile.dumps(value)) == value


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: 1\na: 2\n", "line 2: the key"),
        ("a: [1\n", "not valid YAML"),
        ("a: !!python/name:os.getcwd ''", "tag"),
        ("[" * 60 + "]" * 60, "nests over 50"),
        ("[" * 100_000 + "]" * 100_000, "nests over 50"),
        ("```yaml\na: 1\n```\n", "line 1: a code fence"),
        ("l0: &l0 [x]\n" + "".join(f"l{n}: &l{n} [{f'*l{n - 1},' * 9}]\n" for n in range(1, 12)), "aliases"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_yaml_is_refused_with_its_cause(text, words):
    with pytest.raises(InputError, match=words):
        yamlfile.parse(text, "map.yaml")


@pytest.mark.parametrize("depth", [60, 100_000])
def test_deep_json_lines_are_refused_by_the_limit(write, depth):
    with pytest.raises(InputError, match="line 2: nests over 50"):
        yamlfile.load_lines(Record, write("a.jsonl", '{}\n{"a": ' + "[" * depth + "]" * depth + "}"))


def test_a_file_or_zip_past_the_limit_is_refused(write):
    with pytest.raises(InputError, match="limit of 1 MiB"):
        read_bytes(write("big", b"x" * 2 * MIB), MIB)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", b"x" * 2 * MIB)
    with pytest.raises(InputError, match="unpacks to over 1 MiB"):
        open_zip(packed.getvalue(), "a.docx", MIB)


def test_a_torn_line_is_reported_and_the_rest_is_read(study):
    study.add_claim("First")
    with (study.path / "evidence/ledger.jsonl").open("a") as file:
        file.write('{"event": "cla')
    study.add_claim("Second")
    assert [event.claim.text for event in LEDGER.read(study)] == ["First", "Second"]
    assert "evidence/ledger.jsonl, line 2" in study.status().problems[0]


def test_a_newer_format_is_refused_by_name(study):
    run = study.path / "run.yaml"
    run.write_text(run.read_text().replace(f"axiskit_format: {FORMAT}", f"axiskit_format: {FORMAT + 1}"))
    with pytest.raises(InputError, match=f"format {FORMAT + 1}"):
        Study(study.path)


def test_an_alias_gives_a_copy_and_a_merge_key_gives_defaults():
    data = yamlfile.parse("usual: &usual {tags: [a], priority: low}\naxis: {<<: *usual, priority: high}")
    assert data["axis"] == {"tags": ["a"], "priority": "high"}
    assert data["axis"]["tags"] is not data["usual"]["tags"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a: 1\nb: *bold*", ""), ("a: 1\nb: *c", "no anchor"), ("a: &x 1\nb: &x 2", "twice"), ("a: 1\n---", "second")],
)
def test_a_fault_of_anchors_or_documents_is_named_at_its_line(text, cause):
    with pytest.raises(InputError, match=f"line 2: not valid YAML.*{cause}"):
        yamlfile.parse(text)
