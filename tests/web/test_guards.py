"""Who may call the server, and which of its files they can get."""

import mimetypes
import socket
from pathlib import Path

import httpx
import pytest
from serving import serve_in_thread

import runout.web
from runout.web.app import create_app

STATIC = Path(runout.web.__file__).with_name("static")
QUESTION = {"pot": 100, "bet": 50}


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9000", "127.0.0.1:1", "[::1]:8052"])
def test_a_loopback_name_is_let_in_on_any_port(client, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert client.post("/api/pot-odds", json=QUESTION, headers=headers).status_code == 200


@pytest.mark.parametrize(
    "host",
    ["other.example", "localhost.other.example", "127.0.0.1.other.example", "a@localhost", "192.0.2.7"],
)
@pytest.mark.parametrize("path", ["/", "/openapi.json", "/api/pot-odds"])
def test_any_other_host_header_is_refused(client, host, path):
    response = client.get(path, headers={"Host": host})
    assert response.status_code == 403
    assert f"Host header '{host}'" in response.json()["error"]


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
def test_another_site_cannot_call_the_api(client, origin):
    response = client.post("/api/pot-odds", json=QUESTION, headers={"Origin": origin})
    assert response.status_code == 403
    assert "Origin" in response.json()["error"]
    assert "access-control-allow-origin" not in response.headers


def test_a_shared_server_answers_to_addresses_and_its_own_name_only():
    with serve_in_thread(create_app("0.0.0.0")) as url, httpx.Client(trust_env=False) as client:
        hosts = ["192.0.2.7:8052", socket.gethostname(), "localhost", "other.example"]
        statuses = [client.get(url, headers={"Host": host}).status_code for host in hosts]
    assert statuses == [200, 200, 200, 403]


@pytest.mark.parametrize("path", ["/", "/static/index.html", "/openapi.json", "/missing"])
def test_every_response_forbids_inline_and_outside_code(client, path):
    headers = client.get(path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == "'self'"
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    "path", ["/static/%2e%2e/app.py", "/static/..%2fapp.py", "/static/%00", "/static/", "/docs", "/redoc"]
)
def test_only_the_page_s_own_files_are_served(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert list(response.json()) == ["error"]


def test_only_the_icon_is_kept_without_asking_again(client):
    assert "max-age" in client.get("/static/icon.svg").headers["cache-control"]
    assert client.get("/static/shell/main.js").headers["cache-control"] == "no-cache"


def test_modules_are_javascript_whatever_the_system_says():
    mimetypes.add_type("text/plain", ".js")  # as in many a Windows registry
    module = next(STATIC.rglob("*.js")).relative_to(STATIC).as_posix()
    with serve_in_thread(create_app()) as url:
        response = httpx.get(f"{url}/static/{module}", trust_env=False)
    assert response.headers["content-type"] == "text/javascript; charset=utf-8"


def test_a_file_named_in_a_request_is_never_read(client, tmp_path):
    saved = tmp_path / "range.txt"
    saved.write_text("QQ+")
    for command, arguments in [
        ("equity", {"players": ["AsKs", f"@{saved}"]}),
        ("range", {"text": f"@{saved}"}),
        ("batch", {"rows": str(saved)}),
        ("review", {"paths": [str(saved)]}),
        ("review", {"files": [str(saved)]}),
    ]:
        response = client.post(f"/api/{command}", json=arguments)
        assert response.status_code == 422, command


@pytest.mark.parametrize("name", ["scheduler", "progress", "cancel"])
@pytest.mark.parametrize("command", ["equity", "batch", "review"])
def test_arguments_for_local_programs_are_not_offered(client, command, name):
    response = client.post(f"/api/{command}", json={name: None})
    assert response.status_code == 422
    assert response.json()["error"].startswith(f"{command} has no argument '{name}'")
