# An image whose user is neither root nor the runner's.
say 1 <<<'- {action: execute, command: id}'
start_job "$README_OPTIONS --user 1000"
check "the log names the remedy" grep -q -- '--user root' <(step index 2>&1)
