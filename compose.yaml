# One server on SQLite. See docs/deploying.md.
# It serves http on port 8000, or https alone with these two lines in .env:
#   DOMAIN=tomb.example.org
#   COMPOSE_PROFILES=https
services:
  tomb:
    build: .
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    # With a domain, other machines come in through Caddy alone.
    ports: ["${PUBLISH:-${DOMAIN:+127.0.0.1:}8000}:${PHARAOHS_TOMB_PORT:-8000}"]
    volumes: ["data:/data"]
    # All of .env is passed on, so that the server can name a mistyped variable.
    env_file: [{ path: .env, required: false }]
    environment:
      PHARAOHS_TOMB_PORT: ${PHARAOHS_TOMB_PORT:-8000}
      PHARAOHS_TOMB_PUBLIC_URL: ${PHARAOHS_TOMB_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}}}
      PHARAOHS_TOMB_INVITE_ONLY: ${PHARAOHS_TOMB_INVITE_ONLY:-}
      # The server refuses these two names, and says what to write. Left out here, a shell's would be ignored.
      PUBLIC_URL: ${PUBLIC_URL:-}
      INVITE_ONLY: ${INVITE_ONLY:-}
      PHARAOHS_TOMB_BACKUP_DIR: ${PHARAOHS_TOMB_BACKUP_DIR:-/data/backups}
      # Caddy alone, since visitors to the published port may seem to come from this network too.
      PHARAOHS_TOMB_TRUSTED_PROXIES: ${PHARAOHS_TOMB_TRUSTED_PROXIES:-172.29.88.254}

  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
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
  certificates:
