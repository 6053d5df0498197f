"""Real nginx and Caddy processes on loopback."""

import contextlib
import grp
import os
import socket
import subprocess

from tests.support.programs import require
from tests.support.waiting import wait_until

from .checkout import replaced, run, snippet

NGINX_MAIN = """
daemon off;
%s
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    proxy_read_timeout %s;
    %s
}
"""
# As root, nginx looks up the user that it was built for, whose group a system may lack.
NGINX_USER = f"user root {grp.getgrgid(os.getegid()).gr_name};" if os.geteuid() == 0 else ""
# Caddy is to open no other port and ask no certificate authority.
CADDY_OPTIONS = "{\n admin off\n auto_https off\n default_bind 127.0.0.1\n}\n"


def make_certificate(folder):
    """A certificate for 127.0.0.1, with its key beside it."""
    options = "req -x509 -nodes -days 2 -newkey rsa:2048 -subj /CN=tomb -addext subjectAltName=IP:127.0.0.1"
    run(require("openssl"), *options.split(), "-out", "fullchain.pem", "-keyout", "privkey.pem", cwd=folder)
    return folder / "fullchain.pem"


def nginx(folder, port, server, certificate, read_timeout="60s"):
    """nginx with the snippet of the docs: only its addresses and the certificate's folder differ."""
    site = replaced(
        snippet("hosting.md", "nginx"),
        {
            "listen 443": f"listen 127.0.0.1:{port}",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "/etc/letsencrypt/live/example.org": certificate.parent,
        },
    )
    return nginx_with(folder, port, site, read_timeout)


def nginx_with(folder, port, site, read_timeout="60s"):
    (folder / "nginx.conf").write_text(NGINX_MAIN % (NGINX_USER, read_timeout, site))
    return listening([require("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], port)


def caddy(folder, port, site):
    (folder / "Caddyfile").write_text(CADDY_OPTIONS + site)
    return listening([require("caddy"), "run", "--config", folder / "Caddyfile"], port, caddy_home(folder))


def caddy_home(folder):
    return {**os.environ, "XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}


@contextlib.contextmanager
def listening(command, port, env=None):
    def answers():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, env=env) as process:
        try:
            wait_until(answers)
            yield
        finally:
            process.kill()
