import subprocess
import sys
import tracemalloc

import pytest

from referee.exchange import files
from referee.refusal import Code
from tests.support import ROOT, refused
from tests.systems import MACOS, not_in_wine

LIMITED = """
from referee.exchange.memory_limit import limit_memory
print(limit_memory(200 * 2**20), len(bytes(2**20)), flush=True)
bytes(300 * 2**20)
"""


@pytest.fixture(scope="module")
def limited():
    return subprocess.run([sys.executable, "-c", LIMITED], cwd=ROOT, capture_output=True)


def test_the_system_takes_a_limit_to_memory_where_it_has_one(limited):
    assert limited.stdout.decode().split() == [str(not MACOS), "1048576"]


@pytest.mark.skipif(MACOS, reason="macOS has no limit to a process's memory")
@not_in_wine("takes a job's limit to memory but does not enforce it")
def test_memory_past_the_limit_is_denied(limited):
    assert limited.stderr.split()[-1] == b"MemoryError"


def test_a_small_file_is_read_in_little_memory(tmp_path):
    (path := tmp_path / "file").write_bytes(b"Ana Ilic")
    tracemalloc.start()
    try:
        assert files.read_bytes(path) == b"Ana Ilic"
        assert tracemalloc.get_traced_memory()[1] < files.MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_stream_is_read_up_to_its_limit_exactly(tmp_path):
    (path := tmp_path / "file").write_bytes(data := bytes(range(256)) * 4096)
    with path.open("rb") as stream:
        assert files.read_stream(stream, len(data)) == data
        stream.seek(0)
        with refused(Code.FILE_TOO_LARGE):
            files.read_stream(stream, len(data) - 1)
