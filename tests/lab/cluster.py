"""A real Dask cluster on loopback."""

import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager


@contextmanager
def dask_cluster(workers, threads=1):
    """Yields its address and its processes, the scheduler first."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    address, here = f"tcp://127.0.0.1:{port}", ["--host", "127.0.0.1", "--no-dashboard"]
    commands = [["scheduler", "--port", str(port), "--dashboard-address", "127.0.0.1:0", *here]]
    commands += [["worker", address, "--nthreads", str(threads), "--no-nanny", *here]] * workers
    with ExitStack() as stack:
        processes = [subprocess.Popen([sys.executable, "-m", "dask", *c], stderr=subprocess.DEVNULL) for c in commands]
        for process in processes:
            stack.enter_context(process)
            stack.callback(process.kill)
        yield address, processes
