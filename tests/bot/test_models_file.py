"""The host's models, from `OPENAI_MODEL` and the models file."""

import os
import traceback
from contextlib import chdir
from unittest.mock import patch

import pytest

from bot.host.errors import SetupError
from bot.host.models_file import ModelSpec, model_specs
from bot.host.settings import load_settings
from core.llm.provider import SettingNames

HOSTED = {"OPENAI_API_KEY": "sk-secret", "OPENAI_BASE_URL": "https://hosted.example/v1"}
DEFAULT = HOSTED | {"OPENAI_MODEL": "mini"}
SAGE = '[models.sage]\nmodel = "llama3.2"\n'
OWN_SERVER = 'base_url = "http://127.0.0.1:11434/v1/"\n'
WHOLE = f"""{SAGE}{OWN_SERVER}api_key_env = "SAGE_KEY"  # in .env
persona = "Dry, like a café."
input_price = 0.15
output_price = 1
"""


@pytest.fixture
def specs(tmp_path):
    def specs(text, **variables):
        if text is not None:
            (tmp_path / "models.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
            variables = {"TTT_MODELS_FILE": "models.toml"} | variables
        with chdir(tmp_path), patch.dict(os.environ, variables, clear=True):
            return model_specs(load_settings())

    return specs


def test_no_setting_means_no_model(specs):
    assert specs(None) == {}


@pytest.mark.parametrize(
    ("model", "name"),
    [("Meta/Llama3.2:1b_q4", "meta-llama3.2-1b_q4"), ("m" * 40, "m" * 32), ("default", "default-model")],
)
def test_openai_model_is_named_by_its_value(specs, model, name):
    expected = ModelSpec(name, model, "https://hosted.example/v1", "sk-secret")
    assert specs(None, **HOSTED, OPENAI_MODEL=model) == {name: expected}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_field_is_read_however_the_file_is_saved(specs, encoding, line_end):
    sage = specs(WHOLE.replace("\n", line_end).encode(encoding), SAGE_KEY="sk-secret")["sage"]
    names = SettingNames("model of sage in models.toml", "base_url of sage in models.toml", "SAGE_KEY")
    url = "http://127.0.0.1:11434/v1"
    assert sage == ModelSpec("sage", "llama3.2", url, "sk-secret", "Dry, like a café.", 0.15, 1, names)
    assert "secret" not in repr(sage)


def test_the_default_is_openai_model_or_else_the_files_first(specs):
    text = f'[models.Zed]\nmodel = "z"\n{SAGE}'
    assert [*specs(text, **DEFAULT)] == ["mini", "zed", "sage"]
    assert [*specs(text, **HOSTED)] == ["zed", "sage"]


@pytest.mark.parametrize("line", ["", 'model = "mini"', 'base_url = "https://hosted.example/v1"'])
def test_an_entry_with_the_defaults_name_adds_a_persona_and_prices(specs, line):
    found = specs(f'{SAGE}[models.mini]\n{line}\npersona = "Dry."\ninput_price = 0', **DEFAULT)
    assert [*found] == ["mini", "sage"]
    assert found["mini"] == ModelSpec("mini", "mini", "https://hosted.example/v1", "sk-secret", "Dry.", 0)


@pytest.mark.parametrize(
    ("lines", "base_url", "key"),
    [
        ("", "https://hosted.example/v1", "sk-secret"),
        ('api_key_env = "SAGE_KEY"', "https://hosted.example/v1", "sages"),
        (OWN_SERVER, "http://127.0.0.1:11434/v1", None),
        (f'{OWN_SERVER}api_key_env = ""', "http://127.0.0.1:11434/v1", None),
        (f'{OWN_SERVER}api_key_env = "OPENAI_API_KEY"', "http://127.0.0.1:11434/v1", "sk-secret"),
    ],
)
def test_a_key_goes_only_to_the_server_that_it_was_set_for(specs, lines, base_url, key):
    sage = specs(SAGE + lines, **DEFAULT, SAGE_KEY="sages")["sage"]
    assert (sage.base_url, sage.api_key) == (base_url, key)


def test_a_key_comes_from_the_environment_or_else_from_the_env_file(specs, tmp_path):
    (tmp_path / ".env").write_text('SAGE_KEY="filed"\n')
    assert specs(WHOLE, SAGE_KEY="")["sage"].api_key == "filed"
    assert specs(WHOLE, SAGE_KEY="exported")["sage"].api_key == "exported"


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("", "must hold models and nothing else"),
        ('[model.sage]\nmodel = "m"', r"such as \[models.sage]"),
        (f'api_key = "sk-secret"\n{SAGE}', "must hold models and nothing else"),
        ('[[models]]\nmodel = "m"', r"such as \[models.sage]"),
        ('[models]\nsage = "m"', "sage.* is not a table"),
        (f"{SAGE}api_key_env = sk-secret", "Line 3 of .* straight quotes"),
        (f'{SAGE}persona = """Dry', "Line 3 of"),
        (SAGE * 2, "Line 3 of .* only once"),
        (WHOLE.encode("cp1252"), "save it as UTF-8"),
        (f'{SAGE}api_key = "sk-secret"', "sage.* holds a key"),
        (f'{SAGE}api_key_env = "gsk_secret"', "sage.* faulty api_key_env: set it to the name"),
        (f'{SAGE}api_key_env = "SECRET0123456789ABCDEF0123456789"', "faulty api_key_env"),
        (f'{SAGE}api_key_env = "NO_KEY"', "NO_KEY as its api_key_env, which is not set"),
        (f'{SAGE}api_key_env = "SPACED"', "SPACED, the key of sage .* the key alone"),
        (f'{SAGE}base_url = "localhost:11434"', "faulty base_url: .* starts with http://"),
        (f'{SAGE}base_url = "https://me:secret@own.example"', "holds no key"),
        (f'{SAGE}base_url = "https://own.example?key=secret"', "holds no key"),
        (f'{SAGE}personna = "Dry."', "unknown field personna: use only model, "),
        (f'{SAGE}persona = "{"a" * 501}"', "500 characters at most"),
        *[(f"{SAGE}input_price = {bad}", "faulty input_price") for bad in ("-1", "nan", "true", '"$1"')],
        ('[models.sage]\npersona = "Dry."', "sage.* has no model"),
        ('[models.llama3.2]\nmodel = "m"', r'as in \[models."llama3.2"]'),
        (f'{SAGE}[models."my model"]', "Model number 2 in .* cannot be typed"),
        ('[models.Perfect]\nmodel = "m"', "Perfect.* a word that commands use"),
        (f'{SAGE}[models.SAGE]\nmodel = "m"', "only in letter case"),
        ("".join(f'[models.m{n}]\nmodel = "m"\n' for n in range(21)), "keep 20 at most"),
        ('[models.mini]\nmodel = "maxi"', "name of OPENAI_MODEL but has another model"),
        (f"[models.mini]\n{OWN_SERVER}", "has another base_url"),
        ('[models.mini]\napi_key_env = "SAGE_KEY"', "has another api_key_env"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_faulty_file_gets_a_sentence_with_the_place_and_the_fix_but_no_key(specs, text, sentence):
    with pytest.raises(SetupError, match=sentence) as raised:
        specs(text, **DEFAULT, SPACED="Bearer secret")
    told = "".join(traceback.format_exception(raised.value, limit=0))
    assert "models.toml" in told
    assert told.count("\n") == 1
    assert "secret" not in told.lower()


@pytest.mark.parametrize(
    ("text", "variables", "sentence"),
    [
        (None, {"TTT_MODELS_FILE": "gone.toml"}, "gone.toml cannot be read .* set TTT_MODELS_FILE"),
        (None, HOSTED, "OPENAI_MODEL is missing"),
        (SAGE, {}, "sage.* has no provider"),
        (SAGE + OWN_SERVER, {"OPENAI_MODEL": "mini"}, "OPENAI_MODEL needs a provider"),
    ],
)
def test_what_is_missing_is_named(specs, text, variables, sentence):
    with pytest.raises(SetupError, match=sentence):
        specs(text, **variables)


def test_options_are_read(specs):
    line = 'options = { temperature = 0.7, reasoning = { effort = "low" } }'
    assert specs(SAGE + line, **HOSTED)["sage"].options == {
        "temperature": 0.7,
        "reasoning": {"effort": "low"},
    }


@pytest.mark.parametrize("value", ["{ stream = true }", "{ at = 2027-01-14 }", "{ top_p = nan }", '"warm"'])
def test_options_that_cannot_be_sent_are_refused(specs, value):
    with pytest.raises(SetupError, match="has a faulty options: set it to a table"):
        specs(f"{SAGE}options = {value}", **HOSTED)


@pytest.mark.parametrize(
    "value",
    [
        "9" * 5000,
        "0x" + "f" * 5000,
        "[" * 5000 + "]" * 5000,
        "[" * 300 + "]" * 300,
        "{a=" * 400 + "1" + "}" * 400,
    ],
    ids=["digits", "hex digits", "brackets", "fewer brackets", "braces"],
)
@pytest.mark.parametrize("line", ["input_price = {}", "options = {{ seed = {} }}"])
def test_an_outlandish_value_is_refused_with_a_sentence(specs, line, value):
    with pytest.raises(SetupError, match=r"too many brackets|has a faulty"):
        specs(SAGE + line.format(value), **DEFAULT)


def test_a_name_that_begins_with_a_tilde_is_a_name(specs, tmp_path):
    with pytest.raises(SetupError, match="set TTT_MODELS_FILE to a readable file"):
        specs(None, TTT_MODELS_FILE="~models.toml", **DEFAULT)
    (tmp_path / "~models.toml").write_text(SAGE)
    assert "sage" in specs(None, TTT_MODELS_FILE="~models.toml", **DEFAULT)
