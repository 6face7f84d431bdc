# docker compose up, then open http://localhost:8000. See docs/deploying.md.

x-unattended: &unattended
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

services:
  game:
    <<: *unattended
    build: .
    init: true
    ports:
      # This machine only, unless asked: a port that Docker publishes bypasses firewalls such as ufw.
      - "${PUBLISH_ON:-127.0.0.1:8000}:8000"
    environment:
      - LLM_RPG_WORKERS=2
      - LLM_RPG_REDIS=redis://redis:6379
      - LLM_RPG_DB=${LLM_RPG_DB:-/data/llm-rpg.db}
      - LLM_RPG_ADVENTURES=/adventures
      - LLM_RPG_LOG_FORMAT=${LLM_RPG_LOG_FORMAT:-json}
      # The rest come from .env or the shell, where either sets them. They are named one by one because
      # `env_file` would need the file to exist, and would let it move the host and port of the container.
      - OPENROUTER_API_KEY
      - LLM_RPG_MODEL_URL
      - LLM_RPG_MODEL
      - LLM_RPG_MODEL_KEY
      - LLM_RPG_MODEL_CALLS
      - LLM_RPG_PARSER_MODEL
      - LLM_RPG_NARRATOR_MODEL
      - LLM_RPG_CHECKER_MODEL
      - LLM_RPG_THEME_MODEL
      - LLM_RPG_AUTHOR_MODEL
      - LLM_RPG_MODEL_DEADLINE
      - LLM_RPG_PARSER_DEADLINE
      - LLM_RPG_NARRATOR_DEADLINE
      - LLM_RPG_CHECKER_DEADLINE
      - LLM_RPG_THEME_DEADLINE
      - LLM_RPG_AUTHOR_DEADLINE
      - LLM_RPG_DAILY_USD
      - LLM_RPG_DAILY_TOKENS
      - LLM_RPG_GAME_USD
      - LLM_RPG_GAME_TOKENS
      - LLM_RPG_ADDRESS_SHARE
      - LLM_RPG_OWN_ADDRESSES
      - LLM_RPG_PRICE_IN
      - LLM_RPG_PRICE_OUT
      - LLM_RPG_PASSWORD
      - LLM_RPG_TRUSTED_PROXIES
      - LLM_RPG_ORIGINS
      - LLM_RPG_METRICS_TOKEN
      - LLM_RPG_EXPIRE_DAYS
      - LLM_RPG_HEARTBEAT
      - LLM_RPG_LOG_LEVEL
      - LLM_RPG_NO_RATE_LIMIT
      - LLM_RPG_COMMANDS_PER_SECOND
      - LLM_RPG_ENGINE_MS_PER_SECOND
      - LLM_RPG_FOLLOWS_PER_SECOND
      - LLM_RPG_GAMES_PER_HOUR
      - LLM_RPG_CHECKS_PER_MINUTE
      - LLM_RPG_DRAFTS_PER_HOUR
      - LLM_RPG_WRONG_PASSWORDS
      - LLM_RPG_REQUESTS_PER_MINUTE
      - LLM_RPG_SAVES_PER_GAME
      - LLM_RPG_MEGABYTES_PER_GAME
      - LLM_RPG_MEGABYTES_PER_ADDRESS
      - LLM_RPG_MEGABYTES_IN_ALL
      - LLM_RPG_SOCKETS_PER_GAME
      - LLM_RPG_SOCKETS_PER_SEAT
      - LLM_RPG_SOCKETS_PER_ADDRESS
      # The way out to the model, on a network that has a proxy or certificates of its own.
      - HTTP_PROXY
      - HTTPS_PROXY
      - ALL_PROXY
      - NO_PROXY
      - http_proxy
      - https_proxy
      - all_proxy
      - no_proxy
      - SSL_CERT_FILE
      - SSL_CERT_DIR
    volumes:
      - data:/data
      - ./adventures:/adventures:ro
      # Certificates appear at the path that they have on the host. A mount cannot be left out, hence /dev/null.
      - ${SSL_CERT_FILE:-/dev/null}:${SSL_CERT_FILE:-/no-cert-file}:ro
      - ${SSL_CERT_DIR:-/dev/null}:${SSL_CERT_DIR:-/no-cert-dir}:ro
    tmpfs: [/tmp]
    # Lets the game reach a model or a database on the Docker host, on Linux too.
    extra_hosts: ["host.docker.internal:host-gateway"]
    depends_on:
      redis: { condition: service_healthy }
    stop_grace_period: 30s
    ulimits:
      nofile: { soft: 65536, hard: 65536 }

  # Redis only passes messages on and counts requests, so it saves nothing and has no published port.
  redis:
    <<: *unattended
    image: redis:7-alpine
    user: redis
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      timeout: 3s
      retries: 5

volumes:
  data:
