# A command outgrows --pids-limit. With no --init nothing reaps its orphans, so they count to the end.
options='--pids-limit 64' status=rolled-back
plan() {
  cat <<'PLAN'
- action: execute
  command: echo x > new.txt; rm draft.txt; sh -c 'for i in $(seq 100); do sleep 600 & done; wait'
PLAN
}
judge() { check "the error names --pids-limit" grep -q -- --pids-limit <(field error.message); }
