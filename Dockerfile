FROM python:3.13-slim AS build
WORKDIR /source
RUN pip install --no-cache-dir uv && python -m venv /opt/euchre
COPY . .
RUN --mount=type=cache,target=/root/.cache/uv \
    uv pip install --python /opt/euchre --constraints requirements.lock \
        --link-mode copy --compile-bytecode .

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home euchre && install -d -o euchre -g euchre /data /data/numba
COPY --from=build /opt/euchre /opt/euchre
ENV PATH=/opt/euchre/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    EUCHRE_DATA_DIR=/data \
    NUMBA_CACHE_DIR=/data/numba
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["euchre", "serve", "--host", "0.0.0.0", "--port", "8000"]
