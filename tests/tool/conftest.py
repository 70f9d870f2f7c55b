import pytest
from click.testing import CliRunner

from pqmote import cli


@pytest.fixture
def run(tmp_path, monkeypatch):
    """The command line, in this process and in a folder that has `message` and the given files."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "message").write_bytes(b"firmware 1.0")

    def invoke(words, status=0, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        done = CliRunner().invoke(cli.main, words, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.stderr if status else done.stdout

    return invoke
