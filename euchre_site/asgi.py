"""Routes a connection to Django or to a socket's consumer. Django must be set up first."""

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import path, re_path

from euchre_site.accounts.sockets import IdentifyPlayer, refuse
from euchre_site.notifications.sockets import NewsConsumer
from euchre_site.startup.health import AnswerHealthz
from euchre_site.startup.proxies import TrustProxies
from euchre_site.startup.static_cache import CacheStaticFiles
from euchre_site.web.bad_requests import ASGIHandler
from tables import LobbyConsumer, TableConsumer

sockets = [
    path("ws/v1/lobby/", LobbyConsumer.as_asgi()),
    path("ws/v1/me/", NewsConsumer.as_asgi()),
    path("ws/v1/tables/<str:code>/", TableConsumer.as_asgi()),
    re_path("", refuse),  # type: ignore[arg-type]
]

application = TrustProxies(
    ProtocolTypeRouter(
        {
            "http": AnswerHealthz(CacheStaticFiles(ASGIHandler())),
            "websocket": IdentifyPlayer(URLRouter(sockets)),
        }
    )
)
