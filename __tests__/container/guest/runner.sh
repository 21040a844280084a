# shellcheck shell=bash
# Two ways to start a job in the guest: act, and the docker commands of GitHub's runner.
SERVER=http://172.17.0.1:3917 TOKEN=$(cat /root/token) ACTION=/job/action
WORK=/home/runner/work WORKSPACE=/home/runner/work/demo/demo MOUNTED=/__w/_actions/OWNER/agent-run/v1
BARE=/gitea/data/gitea-repositories/owner/demo.git
sed -i "s/--cpus 2/--cpus $(nproc)/" $ACTION/README.md # Docker refuses more CPUs than there are.
README_OPTIONS=$(sed -n 's/^ *options: //p' $ACTION/README.md)

api() { curl -fsS -H "Authorization: token $TOKEN" "${@:2}" "$SERVER/api/v1/repos/owner/demo$1"; }
served() { git -C $BARE "$@"; }
reply() { api "/issues/$1/comments" | jq -r '.[-1].body'; }

# say NUMBER <<<PLAN: comments on that pull request, and writes the event.
say() {
  { printf '/agent-run\n\n```yaml\n' && cat && echo '```'; } | jq -Rs '{body: .}' |
    api "/issues/$1/comments" --json @- >/job/comment.json
  { cat /job/comment.json && api "/issues/$1" && api ''; } |
    jq -s '{action: "created", comment: .[0], issue: .[1], repository: .[2], sender: .[0].user}' >/job/event.json
  CONTEXT=(GITHUB_REPOSITORY=owner/demo "GITHUB_SERVER_URL=$SERVER" "GITHUB_API_URL=$SERVER/api/v1"
    "GITHUB_RUN_ID=$(jq .id /job/comment.json)" GITHUB_REF=refs/heads/main RUNNER_ENVIRONMENT=github-hosted)
}

# The README's workflow, with a stand-in for upload-artifact.
run_act() {
  mkdir -p /job/upload /job/empty
  sed -n '/^name: agent-run$/,/^```/p' $ACTION/README.md | sed '$d' >/job/workflow.yml
  echo '{name: u, description: u, inputs: {name: {}, path: {}}, runs: {using: composite, steps: [{run: ls, shell: sh}]}}' \
    >/job/upload/action.yml
  env -C /job/empty ACT_DISABLE_VERSION_CHECK=1 act issue_comment -W /job/workflow.yml -e /job/event.json -a owner \
    -P ubuntu-latest=node:24-bookworm --pull=false --rm --action-offline-mode --no-cache-server \
    --cache-server-addr 127.0.0.1 --artifact-server-addr 127.0.0.1 -s "GITHUB_TOKEN=$TOKEN" "${CONTEXT[@]/#/--env=}" \
    --local-repository OWNER/agent-run@v1=$ACTION \
    --local-repository "$(grep -o 'actions/upload-artifact@v[0-9]*' /job/workflow.yml)=/job/upload"
}

# start_job OPTIONS: the runner's folders, which its own user owns, and its `docker create`.
start_job() {
  [ -z "${CONTAINER-}" ] || docker rm -f "$CONTAINER" >/dev/null
  rm -rf $WORK
  mkdir -p $WORKSPACE $WORK/{_tool,_actions/OWNER/agent-run,_temp/_{github_home,github_workflow,runner_file_commands}}
  cp -r $ACTION "$WORK${MOUNTED#/__w}"
  chown -R 1001:1001 $WORK
  # shellcheck disable=SC2086
  CONTAINER=$(docker create --workdir /__w/demo/demo --network job $1 -e HOME=/github/home -e GITHUB_ACTIONS=true -e CI=true \
    -v /var/run/docker.sock:/var/run/docker.sock -v $WORK:/__w -v /opt:/__e:ro -v $WORK/_temp:/__w/_temp \
    -v $WORK/_actions:/__w/_actions -v $WORK/_tool:/__t -v $WORK/_temp/_github_home:/github/home \
    -v $WORK/_temp/_github_workflow:/github/workflow --entrypoint tail node:24-bookworm -f /dev/null)
  docker start "$CONTAINER" >/dev/null
}

check_out() { git clone -q -b docs $BARE $WORKSPACE && chown -R 1001:1001 $WORKSPACE; }

# saved FILE NAME: a value that the main step wrote to its STATE or OUTPUT.
saved() { sed -n "/^$2<</{n;p}" "$WORK/_temp/_runner_file_commands/index_$1"; }

# step index|post: the runner's `docker exec`. It takes the shell's place, so that a signal reaches the client.
step() {
  local name files=_temp/_runner_file_commands/$1
  local variables=("${CONTEXT[@]}" "INPUT_TOKEN=$TOKEN" "INPUT_CONTAINER-ID=$CONTAINER" GITHUB_EVENT_NAME=issue_comment
    GITHUB_EVENT_PATH=/github/workflow/event.json GITHUB_WORKSPACE=/__w/demo/demo RUNNER_TEMP=/__w/_temp)
  install -o 1001 -g 1001 -m 644 /job/event.json $WORK/_temp/_github_workflow/event.json
  [ "$1" = index ] || variables+=("STATE_journal=$(saved STATE journal)")
  for name in ENV PATH OUTPUT STATE STEP_SUMMARY; do
    install -o 1001 -g 1001 -m 644 /dev/null "$WORK/${files}_$name"
    variables+=("GITHUB_$name=/__w/${files}_$name")
  done
  exec docker exec -i "${variables[@]/#/--env=}" "$CONTAINER" /__e/node24/bin/node "$MOUNTED/dist/$1.js" </dev/null
}

both_steps() {
  (step index)
  (step post)
}
