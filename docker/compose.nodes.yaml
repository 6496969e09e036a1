# `docker compose -f compose.nodes.yaml up -d` serves two nodes behind HAProxy on port 7420.
name: redoubt-nodes

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true
  logging:
    driver: local

x-node: &node
  <<: *confined
  build:
    context: ..
    dockerfile: docker/Dockerfile
  mem_limit: 2g
  tmpfs:
    - /tmp

# Any setting of docs/settings.md that the nodes share goes here.
x-settings: &settings
  REDOUBT_NODES: "2"
  REDOUBT_MAX_MEMORY_MB: "1024"
  REDOUBT_TRUSTED_PROXIES: 172.29.74.2

services:
  node0:
    <<: *node
    environment:
      <<: *settings
      REDOUBT_NODE: "0"
    volumes:
      - data0:/data

  node1:
    <<: *node
    environment:
      <<: *settings
      REDOUBT_NODE: "1"
    volumes:
      - data1:/data

  proxy:
    <<: *confined
    image: haproxy:lts
    environment:
      NODE_0: node0:7420
      NODE_1: node1:7420
    ports:
      - "7420:7420"
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    # The image's own signal would wait for every WebSocket to close.
    stop_signal: SIGTERM
    networks:
      default:
        ipv4_address: 172.29.74.2

# The proxy has a fixed address, outside the range that is handed out, so that only it is trusted.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.74.0/24
          ip_range: 172.29.74.128/25
          gateway: 172.29.74.1

volumes:
  data0:
  data1:
