"""The offline copy: waiting for it, changing the app under it, and a static host for the site."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from keybone.bots.network_files import NETWORKS
from keybone.server import files
from tests.servers import wait_for

# No cache is opened, since that would bring back one that the worker had just deleted.
_HOLDING = """async (wanted) => {
    const found = [];
    for (const cacheName of await caches.keys()) {
        const [, root] = cacheName.match(/^(.*)keybone-\\w{16}$/) ?? [];
        let holds = root !== undefined;
        for (const name of wanted)
            holds &&= await caches.match(`/${root}${name}`, {cacheName, ignoreVary: true});
        if (holds) found.push(cacheName);
    }
    return found;
}"""


def copies(page, *holding):
    """The names of this origin's copies that hold these files."""
    return page.evaluate(_HOLDING, holding)


def whole_copies(page, networks=()):
    """Those that can open the app, and have these networks."""
    return copies(page, "score", *(f"static/networks/{network}.npz" for network in networks))


def wait_for_copy(page, besides=(), networks=NETWORKS):
    """Gives the name of a whole copy that is not one of `besides`."""
    [name] = wait_for(lambda: set(whole_copies(page, networks)) - set(besides), "the offline copy")
    wait_for(lambda: page.evaluate("navigator.serviceWorker.controller?.state") == "activated")
    return name


def own_app(monkeypatch, folder):
    """From now on the app is served from a copy of its files, which the test may change."""
    monkeypatch.setattr(files, "WEB", shutil.copytree(files.WEB, folder.resolve() / "app"))


def reword(area, old, new):
    """Makes a new version of `own_app`, with one English text changed."""
    file = files.WEB / f"text/en/{area}.js"
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        self.server.asked.append(self.path)
        return super().send_head()

    def end_headers(self):
        if self.server.max_age is not None:
            self.send_header("Cache-Control", f"max-age={self.server.max_age}")
        super().end_headers()


@contextmanager
def file_server(folder, max_age=None):
    """Python's own file server. It has a `url`, and a list of the addresses `asked` for."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.asked, server.max_age = [], max_age
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
