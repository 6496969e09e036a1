# `docker compose up -d` in this folder builds the image and serves on port 7420.
name: redoubt

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      - "7420:7420"
    volumes:
      - data:/data
    # Any setting of docs/settings.md goes here. The health check reads these too.
    environment:
      REDOUBT_LOG_LEVEL: info
      REDOUBT_MAX_MEMORY_MB: "1024"
    mem_limit: 2g
    restart: unless-stopped
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local

volumes:
  data:
