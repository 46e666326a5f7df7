FROM python:3.11-slim

WORKDIR /app
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY core core
RUN pip install --no-cache-dir --constraint constraints.txt .
RUN useradd --uid 10001 --no-create-home ttt && install -d -o ttt /data

USER 10001
WORKDIR /data
VOLUME /data
# The data folder, and not DATABASE_URL, so that an empty DATABASE_URL in --env-file still means the volume.
ENV XDG_DATA_HOME=/data TTT_HOST=0.0.0.0 PORT=8000
# The engine's machine code, so that it is compiled once and not after every restart.
ENV NUMBA_CACHE_DIR=/data/engine
EXPOSE 8000

HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, http.client as h; c = h.HTTPConnection('127.0.0.1', os.environ['PORT'], timeout=5); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["ttt"]
