"""`keybone serve --share`, against a stand-in for cloudflared and an nginx on loopback."""

import json
import os
import signal
import socket
import sys

import httpx
import pytest
from websockets.sync.client import connect

from keybone.server import tunnel
from tests.cloudflared import ASKING, CONNECTED, CUT_OFF, NAME, OPENED, REFUSED, URL, stand_in
from tests.deploy.nginx import plain_nginx
from tests.server.clients import client_of, error_of, new_table
from tests.servers import PATIENCE, ServerProcess, free_port, wait_for


@pytest.fixture
def cloudflared(tmp_path):
    with stand_in(tmp_path / "bin") as program:
        yield program


def sharing(tmp_path, cloudflared, *flags):
    variables = os.environ | {"PATH": cloudflared.path}
    return ServerProcess(f"sqlite:///{tmp_path}/k.db", "--share", *flags, env=variables)


def like_cloudflare(own_url):
    """It adds the visitor's address to any that the visitor sent, and has taken the TLS off."""
    return f"""location / {{
        proxy_pass {own_url};
        proxy_http_version 1.1;
        proxy_set_header Host {NAME};
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        proxy_set_header X-Forwarded-For "$http_x_forwarded_for, $http_visitor";
        proxy_set_header X-Forwarded-Proto https;
    }}"""


def test_friends_come_through_the_tunnel_and_invitations_follow_its_fortunes(tmp_path, cloudflared):
    port = free_port()
    with sharing(tmp_path, cloudflared, "--limit=tables=1") as server, client_of(server) as http:
        ann = new_table(http)

        def invitation_after(words):
            wait_for(lambda: words in server.log, words)
            link = http.post(f"/api/tables/{ann.table}/invite").json()["table"]
            return link["url"].removesuffix(f"/t/{ann.table}"), link["local"], link["tunnel"]

        assert invitation_after("Opening a tunnel") == (server.url, True, "running")
        cloudflared.says(*OPENED)
        assert invitation_after("The address changes at each start") == (URL, False, "running")
        assert f"open {URL} or scan" in server.log and server.log.count("\x1b[") > 100

        arguments = cloudflared.started[1:]
        assert arguments[:3] == ["tunnel", "--config", os.devnull] and arguments[-2] == "--url"
        with (
            plain_nginx(port, like_cloudflare(arguments[-1])),
            httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as far,
        ):
            far.headers.update({"Origin": URL, "Visitor": "203.0.113.1"})
            assert f"{URL}/static/" in far.get(f"/t/{ann.table}").text
            ben = ann.through(far).guest(name="Ben")
            live = f"ws://127.0.0.1:{port}/api/tables/{ann.table}/live"
            with connect(live, origin=URL, proxy=None) as socket:
                socket.send(json.dumps({"token": ben.token}))
                assert "Ben" in socket.recv(PATIENCE)

            # Each visitor has limits of their own, which a header of their own cannot renew.
            new_table(far)
            with pytest.raises(httpx.HTTPStatusError, match="429"):
                far.headers["X-Forwarded-For"] = "203.0.113.9"
                new_table(far)
            far.headers["Visitor"] = "203.0.113.2"
            new_table(far)

            stranger = "someone-else.trycloudflare.com"
            from_elsewhere = far.post("/api/links", headers={"Origin": f"https://{stranger}"})
            assert error_of(from_elsewhere) == (403, "bad-origin")
            assert error_of(http.get("/", headers={"Host": stranger})) == (400, "bad-host")

        cloudflared.says(*CUT_OFF, *CUT_OFF)
        assert invitation_after("trying again: Failed to dial") == (server.url, True, "running")
        cloudflared.says(CONNECTED)
        assert invitation_after("at the same address") == (URL, False, "running")
        os.kill(int(cloudflared.started[0]), signal.SIGKILL)
        assert invitation_after("stopped: cloudflared was stopped") == (server.url, True, "stopped")
        assert server.stop() == 0
    assert server.log.count("trying again") == 1
    assert "SECRET" not in server.log and "Traceback" not in server.log


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=str)
def test_the_tunnel_stops_with_the_server_however_early(tmp_path, cloudflared, stop):
    server = sharing(tmp_path, cloudflared)
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be run under nohup
    server.launch()
    signal.signal(signal.SIGHUP, before)
    try:
        wait_for(lambda: cloudflared.started)
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == 0
    finally:
        server.kill()
    assert not cloudflared.running
    assert "has stopped" not in server.log and "Traceback" not in server.log


@pytest.fixture
def serve(keybone, cloudflared, tmp_path, monkeypatch):
    """The command in this process, with `meanwhile(settings)` in place of serving."""
    monkeypatch.setenv("PATH", cloudflared.path)
    monkeypatch.setattr("keybone.bots.warmup.start", lambda: None)

    def serve(*flags, meanwhile=lambda settings: None):
        def run(server, listener):
            meanwhile(server.config.app.services.settings)

        monkeypatch.setattr("keybone.server.running.run", run)
        return keybone("serve", "--no-browser", "--port=0", f"--db=sqlite:///{tmp_path}/k", *flags)

    return serve


def test_there_is_no_tunnel_unless_it_is_asked_for(serve, cloudflared):
    assert "unnel" not in serve().out and not cloudflared.started


def until_said(words, capsys):
    said = []
    wait_for(lambda: said.append(capsys.readouterr().out) or words in "".join(said), words)
    return "".join(said)


def test_an_error_that_names_cloudflares_api_is_not_taken_for_the_address(
    serve, cloudflared, capsys
):
    def meanwhile(settings):
        cloudflared.says(*ASKING, REFUSED)
        cloudflared.exits()
        said = until_said("no public address", capsys)
        assert f"The tunnel has stopped: {REFUSED}\nKeybone is still at http://127.0.0.1:" in said
        assert "From anywhere" not in said and (settings.public_url, settings.tunnel) == (
            None,
            "stopped",
        )

    assert serve("--share", meanwhile=meanwhile).code == 0


def test_a_tunnel_that_gives_no_address_is_given_up(serve, cloudflared, capsys, monkeypatch):
    def meanwhile(settings):
        until_said("cloudflared gave no address", capsys)
        assert settings.tunnel == "stopped"

    monkeypatch.setattr(tunnel, "PATIENCE", 0.1)
    assert serve("--share", meanwhile=meanwhile).code == 0


def test_a_server_that_fails_takes_the_tunnel_with_it(serve, cloudflared):
    def meanwhile(settings):
        cloudflared.says(*OPENED)
        raise OSError("no more files")

    cloudflared.will_linger()
    assert serve("--share", meanwhile=meanwhile).code == 2 and not cloudflared.running


def test_no_tunnel_is_opened_to_a_port_that_another_program_holds(serve, cloudflared):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = serve("--share", f"--port={taken.getsockname()[1]}")
    assert done.code == 2 and "already in use" in done.err and not cloudflared.started


def test_share_and_a_public_url_are_refused_together(serve, cloudflared):
    done = serve("--share", "--public-url=https://dominoes.example")
    assert done.code == 2 and "cannot go with --public-url" in done.err and not cloudflared.started


def test_a_program_for_another_kind_of_machine_is_named(serve, cloudflared):
    cloudflared.program.write_bytes(b"MZ")
    done = serve("--share")
    assert done.code == 2 and f"cannot run {cloudflared.program}" in done.err


@pytest.mark.parametrize(
    ("system", "advice"),
    [("win32", "winget install"), ("darwin", "brew install"), ("linux", "download it from")],
)
def test_a_missing_program_gets_this_systems_way_to_install_it(
    serve, tmp_path, monkeypatch, system, advice
):
    monkeypatch.setattr("shutil.which", lambda name: None)
    monkeypatch.setattr(sys, "platform", system)
    done = serve("--share")
    assert done.code == 2 and advice in done.err and done.err.count("\n") == 1
    assert not (tmp_path / "k").exists()
