# To cancel, the runner signals the docker client. The step in the container hears nothing, and goes on printing.
say 1 <<<'- {action: execute, command: "rm README.md; touch here; while sleep 0.2; do seq 2000; done"}'
start_job "$README_OPTIONS"
check_out
before=$(state "$WORKSPACE")
step index >/dev/null &
client=$!
until [ -e "$WORKSPACE/here" ] || ! kill -0 $client; do sleep 1; done
kill $client
wait $client
sleep 20
(step post)
check "the workspace is as it was" same "$(state "$WORKSPACE")" "$before"
check "the reply says so" grep -qi cancelled <(reply 1)
