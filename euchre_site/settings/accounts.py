"""Logging in, and mail."""

from typing import Any

from euchre_site.settings.base import ALLOWED_HOSTS, RATE_LIMITS, SITE_URL
from euchre_site.startup import environment, mail

AUTHENTICATION_BACKENDS = [
    "allauth.account.auth_backends.AuthenticationBackend",
    "euchre_site.accounts.sessions.SocketBackend",
]
SESSION_ENGINE = "euchre_site.accounts.sessions"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
ACCOUNT_ADAPTER = "euchre_site.accounts.adapter.Adapter"
# A guest is logged in already, and must still be able to sign up.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Euchre Hall: "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_EMAIL_VERIFICATION = "none"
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
EMAIL_BACKEND = EMAIL_DELIVERY_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
globals().update(mail.settings())
DEFAULT_FROM_EMAIL = (
    environment.text("EUCHRE_EMAIL_FROM")
    or f"euchre@{ALLOWED_HOSTS[-1] if SITE_URL else 'localhost'}"
)
