"""llama.cpp's server with SmolLM2-135M-Instruct, as `install.sh` leaves them."""

import contextlib
import http.client
import subprocess
import tempfile
import time
from pathlib import Path

from tests.needs import CACHE, missing
from tests.process import free_port

START_SECONDS = 60
MOVE_SECONDS = 120
"""So long that the tests are of the model's answers, and not of the machine's speed."""


@contextlib.contextmanager
def llama_server(template: bool):
    """Yields the base URL. With `template` the model can call tools; with its stock template it cannot."""
    program, weights = CACHE / "llama" / "bin" / "llama-server", CACHE / "smol.gguf"
    if not (program.exists() and weights.exists()):
        missing("no llama.cpp with a small model; run tests/small_model/install.sh")
    port = free_port()
    command = [program, "--model", weights, "--host", "127.0.0.1", "--port", str(port), "--no-webui"]
    command += ["--threads", "1", "--parallel", "1", "--ctx-size", "2048", "--jinja"]
    if template:
        # At the default temperature the model now and then strays from the template's examples.
        command += ["--chat-template-file", Path(__file__).with_name("tools.jinja"), "--temp", "0.3"]
    with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=log, stderr=log) as server:
        try:
            give_up = time.monotonic() + START_SECONDS
            while not _healthy(port):
                if server.poll() is not None or time.monotonic() > give_up:
                    log.seek(0)
                    raise RuntimeError(f"llama-server did not start:\n{log.read().decode(errors='replace')}")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def _healthy(port):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=5)) as connection:
        try:
            connection.request("GET", "/health")
            return connection.getresponse().status == 200
        except OSError:
            return False
