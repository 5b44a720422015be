# Untested: see docs/cluster.md, which also names the three secrets that go in .env.
x-yinzheng: &yinzheng
  build: .
  restart: unless-stopped
  stop_grace_period: 150s
  depends_on:
    database: { condition: service_healthy }
    bucket: { condition: service_completed_successfully }

x-settings: &settings
  DATABASE_URL: postgres://yinzheng:${DATABASE_PASSWORD:?}@database/yinzheng
  YINZHENG_MASTER_KEY: ${YINZHENG_MASTER_KEY:?}
  YINZHENG_S3_ENDPOINT: http://store:8333
  YINZHENG_S3_BUCKET: evidence
  YINZHENG_S3_KEY_ID: yinzheng
  YINZHENG_S3_SECRET: ${STORE_SECRET:?}
  YINZHENG_PUBLIC_URL: ${YINZHENG_PUBLIC_URL:-}
  YINZHENG_TRUSTED_PROXIES: ${YINZHENG_TRUSTED_PROXIES:-}
  YINZHENG_METRICS_TOKEN: ${YINZHENG_METRICS_TOKEN:-}

services:
  server:
    <<: *yinzheng
    command: [yinzheng, serve, --no-jobs]
    environment: { <<: *settings, YINZHENG_DRAIN_SECONDS: '10' }
    ports: ['127.0.0.1:8642:8642']

  worker:
    <<: *yinzheng
    # The server reaches a remote browser at its own worker's address.
    command: [sh, -c, 'YINZHENG_RELAY_HOST=$$(hostname -i) exec yinzheng worker --port 8642']
    environment: { <<: *settings, YINZHENG_DRAIN_SECONDS: '120' }
    deploy: { replicas: 2 }
    shm_size: 1gb
    # Docker's default profile forbids the namespaces that Chromium's sandbox is made of.
    security_opt: [seccomp=unconfined]

  database:
    image: postgres:17
    restart: unless-stopped
    environment: { POSTGRES_USER: yinzheng, POSTGRES_PASSWORD: '${DATABASE_PASSWORD:?}' }
    volumes: [database:/var/lib/postgresql/data]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, yinzheng], interval: 5s }

  store:
    image: chrislusf/seaweedfs
    restart: unless-stopped
    command: [server, -s3, -dir=/data, -volume.max=0, -master.telemetry=false]
    environment: { AWS_ACCESS_KEY_ID: yinzheng, AWS_SECRET_ACCESS_KEY: '${STORE_SECRET:?}' }
    volumes: [store:/data]

  bucket:
    image: chrislusf/seaweedfs
    depends_on: [store]
    entrypoint: [sh, -c]
    # Without fsync, SeaweedFS acknowledges a file that a power cut can still take.
    command:
      - printf 's3.bucket.create -name evidence\nfs.configure -locationPrefix=/buckets/ -fsync -apply\n' | weed shell -master=store:9333

volumes:
  database:
  store:
