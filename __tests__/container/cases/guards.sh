# What the plan's user is, and cannot reach; a daemon's end; and a project's checks as that user.
options='--init --memory 4g --pids-limit 1024' status=applied
plan() {
  cat <<'PLAN'
- action: create
  path: app/package.json
  content: '{"name": "app", "scripts": {"test": "node --test"}}'
- action: create
  path: app/user.test.js
  content: require("node:test")("has a name", () => require("node:assert").equal(require("node:os").userInfo().username, "agent-run"));
- action: verify
  command: (setsid flock /tmp/lock sleep 600 &>/dev/null &); while flock -n /tmp/lock true; do sleep 0.1; done
- action: execute
  command: |
    flock -n /tmp/lock true
    echo "user: $(whoami), capabilities: $(awk '/CapEff/ { print $2 + 0 }' /proc/self/status)"
    echo "variables: $(env | grep -cE '^(INPUT_|ACTIONS_|GITHUB_(TOKEN|OUTPUT|ENV|STATE))')"
    echo "tokens: $(grep -ls INPUT_TOKEN /proc/[0-9]*/environ | wc -l)"
    echo "writable: [$(find /__w/_temp /__w/_actions /github /var/run/docker.sock /__e/*/bin -writable ! -type l 2>/dev/null)]"
- action: verify
PLAN
}
judge() {
  check "the guards hold" same "$(field 'steps[3].stdout' | xargs)" 'user: agent-run, capabilities: 0 variables: 0 tokens: 0 writable: []'
  check "the project's test passed" same "$(field verification.tests.passed)" 1
}
