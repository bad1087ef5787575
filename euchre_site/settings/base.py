"""The site itself: its address, database, apps, pages and logs."""

from pathlib import Path
from urllib.parse import urlsplit

from euchre_site.startup import database, environment

DATA_DIR = environment.data_dir()
REDIS_URL = environment.redis_url()
SITE_URL = environment.site_url()
DATABASES = {"default": database.database(DATA_DIR)}
DEBUG = environment.switch("EUCHRE_DEBUG", default=False)
RATE_LIMITS = environment.switch("EUCHRE_RATE_LIMITS", default=True)
METRICS_TOKEN = environment.text("EUCHRE_METRICS_TOKEN")
SECRET_KEY = environment.secret_key(DATA_DIR)
TRUSTED_PROXIES = environment.trusted_proxies()

# Where friends on the same network find the site. `euchre serve` fills it in.
NETWORK_URL = ""

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    _host = urlsplit(SITE_URL).hostname or ""
    ALLOWED_HOSTS.append(f"[{_host}]" if ":" in _host else _host)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = SITE_URL.startswith("https:")
SECURE_REDIRECT_EXEMPT = ["^metrics$"]
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if SECURE_SSL_REDIRECT else 0
# Holding every subdomain to HTTPS, for good, is for the domain's owner to choose.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
# A guest's cookie is all that ties them to their matches.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

INSTALLED_APPS = [
    "euchre_site.startup",
    "euchre_site.web",
    # In the order of their layers, which is also the order in which a guest's data is merged.
    "euchre_site.accounts",
    "euchre_site.moderation",
    "euchre_site.notifications",
    "euchre_site.friends",
    "euchre_site.history",
    "euchre_site.ratings",
    "euchre_site.review",
    "euchre_site.clubs",
    "euchre_site.daily",
    "euchre_site.learn",
    "tables",
    "allauth",
    "allauth.account",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "servestatic",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    # Below the static files, which are compressed ahead of time and streamed. Django would gzip a
    # stream chunk by chunk, and some browsers read only the first.
    "django.middleware.gzip.GZipMiddleware",
    "euchre_site.accounts.middleware.CookielessSignInMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "euchre_site.moderation.middleware.BannedPlayerMiddleware",
    "euchre_site.clubs.roster.middleware.OutgrownLinkMiddleware",
    "euchre_site.web.bad_requests.BadRequestMiddleware",
    "euchre_site.web.refusal_pages.RefusalPageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ASGI_APPLICATION = "euchre_site.asgi.application"
ROOT_URLCONF = "euchre_site.urls"
AUTH_USER_MODEL = "accounts.Player"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

# A wheel carries the front end inside this package; a clone has it beside.
_PACKAGE = Path(__file__).resolve().parents[1]
FRONTEND_DIR = (_PACKAGE if (_PACKAGE / "frontend").is_dir() else _PACKAGE.parent) / "frontend"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [FRONTEND_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "euchre_site.accounts.adapter.sends_email",
                "euchre_site.web.back_to_table.from_table",
                "euchre_site.web.build.for_pages",
                "euchre_site.web.sections.of_page",
            ]
        },
    }
]
STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [FRONTEND_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "euchre_site.startup.static.HashedStorage"},
}
# The manifest lists only this release's files.
SERVESTATIC_USE_MANIFEST = False

# Where tests may send pushes, besides the browsers' own services. No variable sets it.
PUSH_TEST_ORIGINS: list[str] = []

TABLES_FALLBACK = "bots.tasks.fallback"
TABLES_ADMISSION = "euchre_site.moderation.admission.check"
TABLES_GATE = "euchre_site.clubs.privacy.may_see"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "one_line": {"()": "euchre_site.startup.logs.OneLine"},
        "outages": {"()": "euchre_site.startup.logs.OneLineAnOutage"},
    },
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["outages"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        # A 404 is the visitor's business, and its path may hold a mistyped table code.
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"filters": ["one_line"]},
        # It warns of every connection that it loses or can't make, all through an outage.
        "psycopg.pool": {"level": "ERROR"},
    },
}
