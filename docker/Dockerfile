# The server, its tools and the browser client. The context is the top of the checkout:
#   docker build -f docker/Dockerfile -t redoubt .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
# The compilers and libraries get layers of their own, which a change to the sources keeps.
COPY run ./
RUN ./run prepare
COPY common/packaging/cross common/packaging/cross
COPY common/packaging/web common/packaging/web
RUN ./run prepare web
COPY . ./
RUN ./run package server

FROM ${BASE}
COPY --from=build /src/build/packages/*.deb /tmp/
# A new volume takes this folder's mode, and must be writable whichever uid the host picks.
RUN groupadd --gid 7420 redoubt \
 && useradd --uid 7420 --gid 7420 --home-dir /data --shell /usr/sbin/nologin redoubt \
 && apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /tmp/*.deb \
 && apt-get clean \
 && rm -r /tmp/*.deb /var/lib/apt/lists/* \
 && install -d -m 0777 -o redoubt -g redoubt /data

ENV REDOUBT_DATA_DIR=/data REDOUBT_LISTEN=0.0.0.0:7420 REDOUBT_BACKUP_EVERY_S=86400
USER 7420:7420
WORKDIR /data
VOLUME /data
EXPOSE 7420
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
  CMD ["redoubt-server", "--health-check"]
ENTRYPOINT ["redoubt-server"]
