# A command outgrows --memory, after the plan has committed.
options='--init --memory 300m --memory-swap 300m' status=rolled-back
plan() {
  cat <<'PLAN'
- action: execute
  command: rm -r cache draft.txt; chmod 600 README.md; mkdir -p a/b; echo x > a/b/c; git add -A; git commit -qm plan
- action: execute
  command: dd if=/dev/zero of=/dev/null bs=600M count=1
PLAN
}
judge() { check "the error names --memory" grep -q -- --memory <(field error.message); }
