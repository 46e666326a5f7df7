"""The host's settings."""

import re
import shutil

import pytest

from bot.host.errors import SetupError
from bot.host.settings import Settings
from tests.process import ROOT, settings_in

NOTEPAD = """\ufeffDISCORD_TOKEN = "abc.def"\x20

# café
  PORT='9000'
OPENAI_MODEL=“small”
OPENAI_API_KEY=
""".replace("\n", "\r\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_saved_by_notepad_works(tmp_path, encoding):
    (tmp_path / ".env").write_bytes(NOTEPAD.encode(encoding, "ignore"))
    settings = settings_in(tmp_path, {})
    assert (settings.discord_token, settings.port) == ("abc.def", 9000)
    assert (settings.openai_model, settings.openai_api_key) == ("small", None)


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_windows_path_keeps_its_backslashes(tmp_path, quote):
    address = r"sqlite:///C:\bots\new\ttt.db"
    (tmp_path / ".env").write_text(f"DATABASE_URL={quote}{address}{quote}")
    assert settings_in(tmp_path, {}).database_url == address


def test_the_environment_wins_unless_it_is_empty(tmp_path):
    (tmp_path / ".env").write_text("PORT=1\nTTT_HOST=a$b\n")
    settings = settings_in(tmp_path, {"PORT": "2", "TTT_HOST": " "})
    assert (settings.port, settings.ttt_host) == (2, "a$b")


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("PORT=eighty", "PORT is not valid: set it to a port number"),
        ("PORT=1\n\nDISCORD_TOKEN: secret", "Line 3 of .* write it as NAME=value"),
        ("DISCORD_TOKN=secret", "did you mean DISCORD_TOKEN"),
        ("DISCORD_TOKEN=Bot secret", "DISCORD_TOKEN is not valid: set it to the value alone"),
        ("SLACK_BOT_TOKEN=xapp-secret", "starts with xoxb-"),
        ("SLACK_BOT_TOKEN=xoxb-secret", "set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET"),
        ("SLACK_BOT_TOKEN=xoxe.xoxb-secret", "rotating token, which dies"),
        ("SLACK_APP_TOKEN=xapp-secret", "SLACK_BOT_TOKEN is missing"),
        ("SLACK_CLIENT_ID=1.2", "go together"),
        ("OPENAI_API_KEY=secret", "OPENAI_MODEL is missing"),
        ("OPENAI_MODEL=small", "needs a provider"),
        ("OPENAI_BASE_URL=localhost:11434", "starts with http://"),
        ("OPENAI_BASE_URL=http:/secret", "starts with http://"),
        ("OPENAI_BASE_URL=http:///secret", "starts with http://"),
        ("OPENAI_BASE_URL=http://secret\t/v1", "has no spaces"),
        ("SLACK_API_URL=http://secret/a\x7fb", "has no spaces"),
        ("TTT_DISCORD_SHARDS=0-2\nTTT_DISCORD_SHARD_COUNT=2", "TTT_DISCORD_SHARDS does not fit"),
        ("TTT_METRICS_PORT=8000", "a port of their own"),
        ("TTT_MOVE_SECONDS=nan", "a number of seconds"),
    ],
)
def test_a_wrong_setting_names_the_fix_and_never_the_value(tmp_path, text, sentence):
    (tmp_path / ".env").write_text(text)
    with pytest.raises(SetupError, match=sentence) as raised:
        settings = settings_in(tmp_path, {})
        settings.check_platforms()
        settings.check_model()
    assert "secret" not in str(raised.value).replace(str(tmp_path), "")


def test_the_example_file_changes_nothing(tmp_path):
    named = set(re.findall(r"^#? ?([A-Z_]+)=", (ROOT / ".env.example").read_text(), re.MULTILINE))
    assert {"DISCORD_TOKEN"} < named <= {name.upper() for name in Settings.model_fields}
    defaults = settings_in(tmp_path, {})
    shutil.copy(ROOT / ".env.example", tmp_path / ".env")
    assert settings_in(tmp_path, {}) == defaults


def test_the_manual_lists_every_setting():
    listed = re.findall(
        r"^\| `([A-Z_]+)`", (ROOT / "docs/settings.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert sorted(listed) == sorted(name.upper() for name in Settings.model_fields)


def test_a_name_that_only_begins_like_a_setting_is_left_for_the_models_file(tmp_path):
    plain = settings_in(tmp_path, {})
    (tmp_path / ".env").write_text("OPENAI_API_KEY_2=sk-other")
    assert settings_in(tmp_path, {}) == plain
