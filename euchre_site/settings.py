"""Django's settings. With no environment at all, they describe the whole product in one process."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from euchre_site.startup import environment

DATA_DIR = environment.data_dir()
REDIS_URL = environment.redis_url()
SITE_URL = environment.site_url()
DATABASES = {"default": environment.database(DATA_DIR)}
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
SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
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
    "euchre_site.history",
    "euchre_site.ratings",
    "euchre_site.review",
    "euchre_site.daily",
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
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "euchre_site.moderation.middleware.BannedPlayerMiddleware",
    "euchre_site.web.refusal_pages.RefusalPageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ASGI_APPLICATION = "euchre_site.asgi.application"
ROOT_URLCONF = "euchre_site.urls"
AUTH_USER_MODEL = "accounts.Player"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "euchre_site.accounts.adapter.Adapter"
# A guest is logged in already, and must still be able to sign up.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Euchre Hall: "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_FORMS = {"add_email": "euchre_site.accounts.forms.ChangeEmailForm"}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_RATE_LIMITS: Any = {} if RATE_LIMITS else False
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_USER_DISPLAY = str
# Login attempts are counted here, so that every web process sees them and Redis can be down.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}

SENDS_EMAIL = bool(environment.text("EMAIL_URL"))
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
globals().update(environment.email())
DEFAULT_FROM_EMAIL = (
    environment.text("EUCHRE_EMAIL_FROM")
    or f"euchre@{ALLOWED_HOSTS[-1] if SITE_URL else 'localhost'}"
)

# A wheel carries the front end inside this package; a clone has it beside.
_PACKAGE = Path(__file__).resolve().parent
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

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "euchre_site.accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PAGINATION_CLASS": "euchre_site.web.paging.Pages",
    "DEFAULT_PARSER_CLASSES": ["euchre_site.web.parsing.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "euchre_site.web.api_errors.handle",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Euchre Hall",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}

TABLES_FALLBACK = "bots.tasks.fallback"
TABLES_ADMISSION = "euchre_site.moderation.admission.check"
TABLES_LIMIT_STORAGE = {
    "URL": REDIS_URL or "memory://",
    "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
}

# Reviews have a queue and a thread of their own, so that no bot's turn waits behind one.
SLOW_QUEUE = "reviews"
CELERY_TASK_ROUTES = {
    f"euchre_site.{app}.tasks.*": {"queue": SLOW_QUEUE} for app in ("daily", "review")
}
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_TASK_IGNORE_RESULT = True
# A lost task is the sweeper's to send again, so a sender never waits for the broker to return.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
# A thread pool acknowledges lazily, so any prefetch limit would stall the next task for seconds.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_REDIRECT_STDOUTS = False

CHANNEL_LAYERS: dict[str, Any]
TABLES_LOCKS: dict[str, Any]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            # The list-based layer drops idle sockets, and closes them all when Redis restarts.
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_connect_timeout": 1}]},
        }
    }
    TABLES_LOCKS = {"BACKEND": "tables.infra.locks.RedisLocks", "OPTIONS": {"url": REDIS_URL}}
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 1, "max_retries": 0}
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    TABLES_LOCKS = {"BACKEND": "tables.infra.locks.ProcessLocks"}
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"one_line": {"()": "euchre_site.startup.logs.OneLine"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "WARNING"},
        # A 404 is the visitor's business, and its path may hold a mistyped table code.
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"filters": ["one_line"]},
    },
}
