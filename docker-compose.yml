# Copy .env.example to .env, fill in its two secrets, then: docker compose up --build --detach
name: euchre-hall

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    DATABASE_URL: postgres://euchre:${POSTGRES_PASSWORD:?set it in .env, as .env.example shows}@postgres:5432/euchre
    REDIS_URL: redis://redis:6379/0
    EUCHRE_SECRET_KEY: ${EUCHRE_SECRET_KEY:?set it in .env, as .env.example shows}
    EUCHRE_SITE_URL: ${EUCHRE_SITE_URL:-}
    EUCHRE_TRUSTED_PROXIES: ${EUCHRE_TRUSTED_PROXIES:-}
    EUCHRE_RATE_LIMITS: ${EUCHRE_RATE_LIMITS:-}
    EUCHRE_METRICS_TOKEN: ${EUCHRE_METRICS_TOKEN:-}
    EMAIL_URL: ${EMAIL_URL:-}
    EUCHRE_EMAIL_FROM: ${EUCHRE_EMAIL_FROM:-}
    # On the volume, so that Hard's kernel is compiled once and not at every start.
    NUMBA_CACHE_DIR: /data/numba
  volumes:
    - data:/data

services:
  web:
    <<: *app
    command: [euchre, serve, --host, 0.0.0.0, --port, "8000"]
    ports:
      - ${EUCHRE_BIND:-127.0.0.1}:${EUCHRE_PORT:-8000}:8000
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/healthz", timeout=4)
      interval: 10s
      timeout: 5s
      start_period: 60s

  worker:
    <<: *app
    command: [euchre, worker]
    depends_on:
      # The web process migrates the database.
      web: {condition: service_healthy}
    healthcheck:
      # A live worker polls its queue every second, and Redis shows who has lately done so.
      test:
        - CMD
        - python
        - -c
        - |
          import os, redis
          broker = redis.from_url(os.environ["REDIS_URL"], socket_timeout=4)
          here = broker.client_info()["addr"].rpartition(":")[0] + ":"
          polls = [each for each in broker.client_list() if each["cmd"] == "brpop"]
          assert any(each["addr"].startswith(here) and int(each["idle"]) < 10 for each in polls)
      interval: 10s
      timeout: 5s
      start_period: 60s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: euchre
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, as .env.example shows}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs during first-time set-up has only a Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, euchre]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Nothing in Redis needs to outlive it.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
