import pytest

from bot.settings import CannotStart, environment, read_settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_env_files_as_editors_save_them(tmp_path, monkeypatch, encoding):
    monkeypatch.setenv("LESENKA_ACCESS", "private")
    text = 'TELEGRAM_BOT_TOKEN = "1:a" \r\n# токен\r\nexport LESENKA_ALLOWED_USERS=1, 2\r\nLESENKA_ACCESS=open\r\n'
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    settings = read_settings(environment(tmp_path / ".env"))
    assert (settings.token, settings.allowed_users, settings.open_access) == ("1:a", {1, 2}, False)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1251"])
def test_an_env_file_in_another_encoding_is_refused_with_the_cause(tmp_path, encoding):
    (tmp_path / ".env").write_text("# токен\nTELEGRAM_BOT_TOKEN=1:a", encoding=encoding)
    with pytest.raises(CannotStart, match="not in UTF-8"):
        environment(tmp_path / ".env")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_BOT_TOKEN", "paste it here"),
        ("TELEGRAM_API_URL", "localhost:8081"),
        ("TELEGRAM_PROXY", "socks5://user:secret@host:port"),
        ("LESENKA_DATA_DIR", __file__),
        ("LESENKA_ALLOWED_USERS", "@anna"),
        ("LESENKA_TIMEZONE", "Mars/Olympus"),
        ("LESENKA_SEND_RATE", "nan"),
        ("LESENKA_SEND_RATE", "-1"),
    ],
)
def test_a_bad_value_is_named_but_not_quoted(name, value):
    with pytest.raises(CannotStart, match=name) as raised:
        read_settings({name: value})
    assert value not in str(raised.value)
