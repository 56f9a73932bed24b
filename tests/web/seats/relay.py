"""A network that can be cut, between a browser and a server on loopback."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, server):
        self.server, self.is_cut, self._ends = server, False, []

    def __enter__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _hang_up(self._listener)

    def cut(self):
        self.is_cut = True
        _hang_up(*self._ends)

    def mend(self):
        self.is_cut = False

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self._listener.accept()[0], socket.socket()
                self._ends += [near, far]
                if self.is_cut or far.connect_ex(("127.0.0.1", self.server.port)):
                    _hang_up(near, far)
                    continue
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=_carry, args=ends, daemon=True).start()


def _carry(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(source, sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
