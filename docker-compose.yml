# PostgreSQL, Temporal with its UI, Qdrant, the API and workers. docs/operations.md says how to start it,
# and what of it has been run. Secrets come from .env, and none has a default.
name: cpir

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 20m, max-file: '5' }

x-cpir: &cpir
  <<: *service
  image: cpir:0.1.0
  pull_policy: never
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # All that lasts is in PostgreSQL.
  tmpfs: ['/tmp', '/data:uid=1000,gid=1000,mode=0700']
  # Longer than CPIR_DRAIN_SECONDS, so that model calls in hand are finished and kept.
  stop_grace_period: 45s
  depends_on:
    postgres: { condition: service_healthy }
    qdrant: { condition: service_healthy }
    temporal-namespace: { condition: service_completed_successfully }
  environment:
    DATABASE_URL: postgresql://cpir:${POSTGRES_CPIR_PASSWORD:?set it in .env}@postgres/cpir
    TEMPORAL_ADDRESS: temporal:7233
    TEMPORAL_NAMESPACE: cpir
    QDRANT_URL: http://qdrant:6333
    QDRANT_API_KEY: ${QDRANT_API_KEY:?set it in .env}
    CPIR_TEMPORAL_UI_URL: http://127.0.0.1:8233
    # These are passed on if .env sets them.
    CPIR_ADMIN_KEY:
    CPIR_LOG_LEVEL:
    CPIR_DRAIN_SECONDS:
    CPIR_REQUESTS_PER_MINUTE:
    CPIR_RULES_DIR:
    CPIR_PUBLIC_URL:
    CPIR_PROXIES:
    CPIR_SESSION_HOURS:
    CPIR_SELF_SIGNING:
    CPIR_TRACE_RETENTION_DAYS:
    CPIR_UPLOAD_RETENTION_DAYS:
    CPIR_UNSIGNED_RETENTION_DAYS:
    CPIR_SIGNED_RETENTION_DAYS:
    CPIR_MODEL_URL:
    CPIR_MODEL:
    CPIR_MODEL_KEY:
    CPIR_MODEL_CONCURRENCY:
    CPIR_MODEL_TIMEOUT_SECONDS:
    CPIR_MODEL_TOOL_CHOICE:
    CPIR_MODEL_EXTRA_BODY:
    CPIR_VISION_URL:
    CPIR_VISION_MODEL:
    CPIR_VISION_KEY:
    CPIR_EMBEDDING_URL:
    CPIR_EMBEDDING_MODEL:
    CPIR_EMBEDDING_KEY:
    CPIR_TOOLS:
    CPIR_MAX_ROUNDS:
    CPIR_MAX_MODEL_CALLS:
    CPIR_MAX_TOKENS:
    CPIR_OUTAGE_SECONDS:
    CPIR_BATCH_WINDOW:
    CPIR_CONTACT:
    CPIR_CONVERSATION_TOKENS:
    CPIR_QDRANT_COLLECTION:
    CPIR_TEMPORAL_TASK_QUEUE:

x-temporal-job: &temporal-job
  image: temporalio/admin-tools:1.31.0
  restart: on-failure:5
  volumes: ['./deploy:/deploy:ro']

services:
  api:
    <<: *cpir
    build: .
    command: [api]
    ports: ['8315:8315']

  worker:
    <<: *cpir
    command: [worker]
    deploy: { replicas: 2 }

  postgres:
    <<: *service
    image: postgres:17.11-bookworm
    # Temporal may open 120 connections, and each CPIR process 10.
    command: [postgres, -c, max_connections=300, -c, shared_buffers=512MB]
    shm_size: 256mb
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      POSTGRES_CPIR_PASSWORD: ${POSTGRES_CPIR_PASSWORD:?set it in .env}
      POSTGRES_TEMPORAL_PASSWORD: ${POSTGRES_TEMPORAL_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./deploy/databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    healthcheck:
      # Over TCP, since the server that runs the script above listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]
      interval: 5s
      start_period: 60s

  temporal-schema:
    <<: *temporal-job
    command: [sh, /deploy/temporal-schema.sh]
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      SQL_PLUGIN: postgres12
      SQL_HOST: postgres
      SQL_PORT: 5432
      SQL_USER: temporal
      SQL_PASSWORD: ${POSTGRES_TEMPORAL_PASSWORD:?set it in .env}

  temporal:
    <<: *service
    image: temporalio/server:1.31.0
    depends_on:
      temporal-schema: { condition: service_completed_successfully }
    environment:
      DB: postgres12
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${POSTGRES_TEMPORAL_PASSWORD:?set it in .env}
      BIND_ON_IP: 0.0.0.0
      # It cannot be changed once the cluster has started.
      NUM_HISTORY_SHARDS: 128
      DYNAMIC_CONFIG_FILE_PATH: /deploy/temporal.yaml
    volumes: ['./deploy:/deploy:ro']
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '7233']
      interval: 5s
      start_period: 120s

  temporal-namespace:
    <<: *temporal-job
    command: [sh, /deploy/temporal-namespace.sh]
    depends_on:
      temporal: { condition: service_healthy }
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_NAMESPACE: cpir
      HISTORY_RETENTION: 720h

  temporal-ui:
    <<: *service
    image: temporalio/ui:2.49.1
    depends_on:
      temporal-namespace: { condition: service_completed_successfully }
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_DEFAULT_NAMESPACE: cpir
      TEMPORAL_NOTIFY_ON_NEW_VERSION: 'false'
    # It has no login, so it is for this machine alone.
    ports: ['127.0.0.1:8233:8080']
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '8080']
      interval: 15s

  qdrant:
    <<: *service
    image: qdrant/qdrant:v1.18.2-unprivileged
    environment:
      QDRANT__SERVICE__API_KEY: ${QDRANT_API_KEY:?set it in .env}
      QDRANT__TELEMETRY_DISABLED: 'true'
    volumes: ['qdrant:/qdrant/storage']
    healthcheck:
      # The image has no HTTP client.
      test: [CMD, bash, -c, ':> /dev/tcp/127.0.0.1/6333']
      interval: 5s
      start_period: 60s

volumes:
  postgres:
  qdrant:
