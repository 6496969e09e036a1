# `DOMAIN=play.example.org docker compose -f compose.https.yaml up -d` serves https://DOMAIN.
# The name must point to this machine, and ports 80 and 443 must be open.
name: redoubt

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    volumes:
      - data:/data
    # Any setting of docs/settings.md goes here.
    environment:
      REDOUBT_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name of this machine}
      REDOUBT_TRUSTED_PROXIES: 172.29.75.2
      REDOUBT_MAX_MEMORY_MB: "1024"
    mem_limit: 2g
    tmpfs:
      - /tmp
    <<: &confined
      restart: unless-stopped
      read_only: true
      cap_drop:
        - ALL
      security_opt:
        - no-new-privileges:true
      logging:
        driver: local

  proxy:
    <<: *confined
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    tmpfs:
      - /config
    cap_add:
      - NET_BIND_SERVICE
    networks:
      default:
        ipv4_address: 172.29.75.2

# The proxy has a fixed address, outside the range that is handed out, so that only it is trusted.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.75.0/24
          ip_range: 172.29.75.128/25
          gateway: 172.29.75.1

volumes:
  data:
  certificates:
