"""Mail, sent to real servers on this machine that work, refuse, drop or hang."""

import socket
import ssl
from contextlib import suppress
from threading import Event, Thread

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.mail import EmailMessage

from euchre_site.accounts import outbox as outboxes
from euchre_site.startup import mail
from tests.euchre_site.test_accounts import sign_up
from tests.support.process import free_port
from tests.tables.party import browser

pytestmark = pytest.mark.django_db


@pytest.fixture
def outbox(monkeypatch):
    fresh = outboxes.Outbox()
    monkeypatch.setattr(outboxes, "_current", lambda: fresh)
    sign_up(browser(), email="ada@example.org")
    return fresh


@pytest.fixture
def use(settings, monkeypatch):
    def use(url, timeout=10):
        monkeypatch.setenv("EMAIL_URL", url)
        for name, value in {**mail.settings(), "EMAIL_TIMEOUT": timeout}.items():
            setattr(settings, name, value)

    return use


@pytest.fixture
def mail_server(tmp_path, monkeypatch):
    """Starts a server with the kind of TLS that is named, and gives its port and its inbox."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    running, inbox = [], []

    class Handler:
        answer = "250 OK"

        async def handle_DATA(self, server, session, envelope):
            inbox.append((session.auth_data, envelope.rcpt_tos, envelope.content.decode()))
            return self.answer

    def start(tls=None, answer=Handler.answer, port=None):
        Handler.answer = answer
        server = Controller(
            Handler(),
            "127.0.0.1",
            port or free_port(),
            server_hostname="localhost",
            authenticator=lambda *given: AuthResult(success=True, auth_data=tuple(given[-1])),
            auth_require_tls=False,
            **({tls: context} if tls else {}),
        )
        server.start()
        running.append(server)
        return server.port, inbox

    yield start
    for server in running:
        server.stop()


@pytest.fixture
def broken_server():
    """Starts a server that treats its first connection in the way given, until the test ends."""
    over = Event()

    def start(behave):
        def serve():
            with suppress(OSError), listener.accept()[0] as link:
                behave(link, over)

        Thread(target=serve, daemon=True).start()
        return listener.getsockname()[1]

    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield start
        over.set()


def refuses(link, over):
    link.sendall(b"554 Go away\r\n")


def drops(link, over):
    link.sendall(b"220 Hello\r\n")


def hangs(link, over):
    over.wait()


def never_finishes(link, over):
    while not over.wait(0.02):
        link.sendall(b"220-Wait\r\n")


def ask_for_link(address="ada@example.org"):
    page = browser().post("/account/password/reset/", {"email": address}, follow=True)
    return page.status_code, page.redirect_chain, "Check your email" in page.text


def lines(caplog):
    ours = [each for each in caplog.records if each.name.startswith(("euchre", "tables", "django"))]
    assert not any(each.exc_info or "@" in each.getMessage() for each in ours)
    return [each.getMessage() for each in ours]


@pytest.mark.parametrize(
    ("scheme", "tls"),
    [("smtps", "ssl_context"), ("smtp+ssl", "ssl_context"), ("smtp+tls", "tls_context")],
)
def test_a_reset_link_goes_by_either_kind_of_tls(outbox, use, mail_server, scheme, tls):
    port, inbox = mail_server(tls)
    use(f"{scheme}://hall:p%40ss@127.0.0.1:{port}")
    ask_for_link()
    assert outbox.wait_until_empty(30)
    [(login, recipients, text)] = inbox
    assert (login, recipients) == ((b"hall", b"p@ss"), ["ada@example.org"])
    assert "/account/password/reset/key/" in text


@pytest.mark.parametrize(
    ("scheme", "tls"), [("smtps", "ssl_context"), ("smtp+tls", "tls_context"), ("smtp+tls", None)]
)
def test_nothing_goes_to_a_server_that_cannot_prove_its_name(
    outbox, use, mail_server, monkeypatch, caplog, scheme, tls
):
    port, inbox = mail_server(tls)
    monkeypatch.delenv("SSL_CERT_FILE")
    use(f"{scheme}://127.0.0.1:{port}")
    ask_for_link()
    assert outbox.wait_until_empty(30) and not inbox
    fault = "SSLCertVerificationError" if tls else "SMTPNotSupportedError"
    assert lines(caplog) == [f"The mail server is away: {fault}"]


@pytest.mark.parametrize("behave", [refuses, drops, hangs, never_finishes])
def test_a_broken_server_is_given_up_on_with_the_usual_page_and_one_line(
    outbox, use, broken_server, caplog, behave
):
    use(f"smtp://127.0.0.1:{broken_server(behave)}", timeout=0.2)
    assert ask_for_link() == ask_for_link() == ask_for_link("nobody@example.org")
    assert outbox.wait_until_empty(30)
    [line] = lines(caplog)
    assert line.startswith("The mail server is away")


def test_the_page_comes_while_the_server_hangs_and_only_so_much_mail_waits(
    outbox, use, broken_server, caplog, settings
):
    reached, released = Event(), Event()
    port = broken_server(lambda link, over: (reached.set(), released.wait(60)))
    use(f"smtp://127.0.0.1:{port}", timeout=60)
    assert ask_for_link() == (200, [("/account/password/reset/done/", 302)], True)
    assert reached.wait(30) and not outbox.wait_until_empty(0)
    for _ in range(outboxes.MOST_WAITING + 5):
        EmailMessage(to=["ada@example.org"]).send()
    assert lines(caplog) == ["100 mails are waiting, so new ones are dropped"]
    settings.EMAIL_DELIVERY_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
    released.set()
    assert outbox.wait_until_empty(30)


def test_the_operator_hears_when_the_server_is_back(outbox, use, mail_server, caplog):
    port = free_port()
    use(f"smtp://127.0.0.1:{port}")
    ask_for_link()
    assert outbox.wait_until_empty(30)
    _, inbox = mail_server(port=port)
    ask_for_link()
    assert outbox.wait_until_empty(30) and len(inbox) == 1
    away, back = lines(caplog)
    assert away.endswith("ConnectionRefusedError") and back.startswith("The mail server is back")


def test_one_refused_mail_is_no_outage(outbox, use, mail_server, caplog):
    use(f"smtp://127.0.0.1:{mail_server(answer='550 No ada@example.org here')[0]}")
    ask_for_link()
    assert outbox.wait_until_empty(30)
    assert lines(caplog) == ["The mail server refused a mail: SMTPDataError"]


@pytest.mark.parametrize(("scheme", "port"), [("smtp", 25), ("smtp+tls", 587), ("smtps", 465)])
def test_each_kind_of_address_has_its_usual_port(monkeypatch, scheme, port):
    monkeypatch.setenv("EMAIL_URL", f"{scheme}://mail.example.org")
    assert mail.settings()["EMAIL_PORT"] == port
