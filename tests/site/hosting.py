"""A plain file server on loopback, and a browser's view of a site on it."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "games/my site"
ASK = """async ([method, path, body]) => {
  const { call } = await import(`./${document.documentElement.dataset.site}/web/page/api.js`);
  return call(method, path, body ?? undefined).catch(({ status, message }) => ({ status, message }));
}"""


class Files(SimpleHTTPRequestHandler):
    """It knows as few types as a server might."""

    extensions_map = {".js": "text/javascript", ".wasm": "application/octet-stream", ".mjs": "text/plain"}

    def log_request(self, code="-", size="-"):
        self.server.served.append((self.path, int(code)))

    def log_message(self, *_): ...


class Host:
    def __init__(self, root):
        self.root, self.port, self.served = root, 0, []

    def __enter__(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(Files, directory=self.root))
        self.server.served, self.server.handle_error = self.served, lambda *_: None
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}/{SUB_PATH.replace(' ', '%20')}/"
        threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()


@contextmanager
def visitor(browser, host, **device):
    """A browser that fails its test on a script error, a blocked resource or a request to another origin."""
    context, faults = browser.new_context(base_url=host.url, **device), []
    context.set_default_timeout(60_000)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    context.on("request", lambda sent: sent.url.startswith((host.url, "blob:")) or faults.append(sent.url))
    yield context
    context.close()
    assert not faults


def ask(page, method, path, body=None):
    """Through the page's own way to the API. A refusal gives its status and message."""
    return page.evaluate(ASK, [method, path, body])
