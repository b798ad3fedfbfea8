import pytest


@pytest.fixture
def folder(tmp_path):
    """`folder({"A.md": "text"})` writes files into one folder, and returns it."""

    def write(files, name="notes"):
        for path, text in files.items():
            target = tmp_path / name / path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path / name

    return write
