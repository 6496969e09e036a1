#!/usr/bin/env bash
# Runs in the guest of docker.py, beside the image and the shipped compose file.
set -euo pipefail
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND"; docker compose logs --tail 20' ERR

admin() { docker compose exec -T server redoubt-admin "$@"; }
up() { docker compose --progress quiet up -d --no-build --pull never --wait; }
inspect() { docker inspect --format "$1" "$(docker compose ps -q server)"; }
matches() { admin --csv list | tail -n +2 | tr -d '"'; }

# From outside the container, through the published port.
play() {
  docker run --rm --network host --no-healthcheck --volume /check/tls:/tls:ro \
    --env SSL_CERT_FILE=/tls/cert.pem --entrypoint redoubt-bot redoubt-server \
    play --server https://127.0.0.1:7420 --game "$(<flagship)" --patience-s 300 --json "$@"
}

new_certificate() {
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -quiet -subj "/CN=$1" \
    -addext subjectAltName=IP:127.0.0.1 -out tls/cert.pem -keyout tls/key.pem
  chmod 644 tls/key.pem
}

served_name() {
  openssl s_client -connect 127.0.0.1:7420 </dev/null 2>/dev/null | sed -n 's/^subject=CN=//p'
}

mkdir tls
new_certificate first
cat >compose.override.yaml <<'END'
services:
  server:
    volumes: [./tls:/tls:ro]
    environment: {REDOUBT_TLS_CERT: /tls/cert.pem, REDOUBT_TLS_KEY: /tls/key.pem}
END
docker load --quiet --input image.tar
up
[[ $(docker compose exec -T server cat /proc/1/comm) == redoubt-server ]]
echo "The server is healthy, and is process 1."

play --pace-ms 400 >report.json &
bot=$!
until matches | grep -q running; do sleep 1; done
kill -KILL "$(inspect '{{.State.Pid}}')"
kill -0 "$bot"
wait "$bot"
grep -q '"finished":true' report.json
[[ $(inspect '{{.RestartCount}}') == 1 ]]
code=$(matches | cut -d, -f1)
admin verify "$code"
echo "Killed in mid-match, it was restarted by its policy, and the match went on to its end."

new_certificate second
[[ $(served_name) == first ]]
admin reload
[[ $(served_name) == second ]]
echo "It reloaded its certificate."

admin backup /data/tonight.db
docker compose --progress quiet cp server:/data/tonight.db .
play >/dev/null
[[ $(matches | wc -l) == 2 ]]
container=$(docker compose ps -q server)
docker compose --progress quiet stop
[[ $(docker inspect --format '{{.State.ExitCode}}' "$container") == 0 ]]
chmod 644 tonight.db
docker compose --progress quiet run --rm -T --volume /check/tonight.db:/tonight.db:ro \
  --entrypoint redoubt-admin server restore /tonight.db
up
[[ $(matches | cut -d, -f1) == "$code" ]]
echo "A backup was copied out and restored."
echo "Every check passed."
