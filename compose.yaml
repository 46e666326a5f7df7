# The bot with PostgreSQL. Settings come from .env, which also needs a POSTGRES_PASSWORD of letters and digits.
services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgresql://ttt:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@database/ttt
      TTT_HOST: 0.0.0.0
      PORT: "8000"
      TTT_MODELS_FILE: ${TTT_MODELS_FILE:+/etc/ttt/models.toml}
    volumes:
      - bot:/data  # keeps the compiled engine
      - type: bind
        source: ${TTT_MODELS_FILE:-./compose.yaml}  # a mount needs a source even when there is no models file
        target: /etc/ttt/models.toml
        read_only: true
    extra_hosts:
      - host.docker.internal:host-gateway  # the host, for its Ollama or llama.cpp: see docs/models.md
    ports:
      - 127.0.0.1:8000:8000  # on loopback, since the local chat has no login
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 30s  # a model's move may take 20
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: ttt
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username ttt
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  bot:
  database:
