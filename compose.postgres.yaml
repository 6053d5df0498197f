# Several servers on PostgreSQL, behind Caddy. See docs/deploying.md.
# Put COMPOSE_FILE=compose.postgres.yaml, POSTGRES_PASSWORD and DOMAIN in .env.
services:
  tomb:
    build: .
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    volumes: ["data:/data"]
    deploy:
      replicas: ${SERVERS:-2}
    depends_on:
      postgres:
        condition: service_healthy
    # All of .env is passed on, so that the server can name a mistyped variable.
    env_file: [{ path: .env, required: false }]
    environment:
      PHARAOHS_TOMB_DATABASE: ${PHARAOHS_TOMB_DATABASE:-postgresql://tomb@postgres/tomb}
      # Kept out of the URL, where it would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      PHARAOHS_TOMB_PORT: ${PHARAOHS_TOMB_PORT:-8000}
      PHARAOHS_TOMB_PUBLIC_URL: ${PHARAOHS_TOMB_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
      PHARAOHS_TOMB_INVITE_ONLY: ${PHARAOHS_TOMB_INVITE_ONLY:-}
      # The server refuses these two names, and says what to write. Left out here, a shell's would be ignored.
      PUBLIC_URL: ${PUBLIC_URL:-}
      INVITE_ONLY: ${INVITE_ONLY:-}
      PHARAOHS_TOMB_BACKUP_DIR: ${PHARAOHS_TOMB_BACKUP_DIR:-/data/backups}
      PHARAOHS_TOMB_TRUSTED_PROXIES: ${PHARAOHS_TOMB_TRUSTED_PROXIES:-172.29.88.254}

  postgres:
    image: postgres:17
    restart: unless-stopped
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: tomb
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    healthcheck:
      # Over TCP, because the socket already answers while the first start is still setting up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tomb]
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    environment:
      # Without a domain, plain http on port 80.
      DOMAIN: ${DOMAIN:-:80}
      GAME_PORT: ${PHARAOHS_TOMB_PORT:-8000}
    networks:
      default:
        ipv4_address: 172.29.88.254

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.88.0/24

volumes:
  data:
  postgres:
  certificates:
