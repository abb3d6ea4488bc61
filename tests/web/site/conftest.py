"""Each test has a host of its own, with a copy of the site that it may change."""

import shutil

import pytest
from serving import SITE, static_host


@pytest.fixture
def host(tmp_path):
    with static_host(shutil.copytree(SITE, tmp_path / "site")) as host:
        yield host
    shutil.rmtree(tmp_path)


@pytest.fixture
def server(host):
    return host.url


@pytest.fixture
def device():
    return "phone"
