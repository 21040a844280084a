# shellcheck shell=bash
# main.sh [CASE...]: starts Docker and Gitea in the guest, and runs the cases. Those in guest/cases need the server or
# the runner's side. The others run on GitHub too.
here=$(dirname "$0")
. "$here/../checks.sh"
git config --global safe.directory '*'
dockerd --iptables=false --ip6tables=false >/var/log/dockerd.log 2>&1 &
until grep -qs 'API listen' /var/log/dockerd.log; do
  kill -0 $! || { tail /var/log/dockerd.log && exit 1; }
  sleep 1
done
chgrp docker /run/docker.sock
docker network create job >/dev/null
g web >/var/log/gitea.log 2>&1 &
# To import the image's files would take minutes here, so they are moved into an empty layer.
tar -c -C /image --no-recursion . |
  docker import -c 'ENV PATH=/opt/node24/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin' - node:24-bookworm
mv /image/* "$(docker image inspect -f '{{.GraphDriver.Data.UpperDir}}' node:24-bookworm)"
. "$here/runner.sh"
curl -fso /dev/null --retry 300 --retry-connrefused --retry-delay 1 "$SERVER/api/healthz"

in_job() { docker exec "$CONTAINER" "$MOUNTED/__tests__/container/case" "$@"; }

run_common_case() {
  local before options status
  before=$(served rev-parse docs)
  . "$here/../cases/$1.sh"
  start_job "$options"
  check_out
  in_job before "$1"
  say 1 < <(docker exec "$CONTAINER" cat /tmp/case/plan.yml)
  both_steps
  in_job after "$1" "$(saved OUTPUT result-file)" || failures=$((failures + 1))
  [ "$status" = applied ] && check "one commit was pushed" same "$(served rev-parse docs^)" "$before"
  [ "$status" = applied ] || check "nothing was pushed" same "$(served rev-parse docs)" "$before"
  check "the reply is closed" grep -qi "${status/-/ }" <(reply 1)
}

[ $# != 0 ] || set -- $(basename -s .sh "$here"/cases/* "$here"/../cases/*)
for name; do
  echo "## $name"
  if [ -e "$here/cases/$name.sh" ]; then . "$here/cases/$name.sh"; else run_common_case "$name"; fi </dev/null
done
exit "$failures"
