# The job's variables and an earlier step's file stay unpublished, and no code runs where it could reach the token.
lacks() { ! grep -q "$1" "${@:2}"; }
say 1 <<<'[{action: read, path: .env}, {action: execute, command: "env; exit 1"}]'
start_job "$README_OPTIONS -e GOPATH=/go -e DB_HOST=db -e PGPASSWORD=made-up-1 -e SMTP_PASS=made-up-2 \
  -e FTP_PROXY=http://me:made-up-3@proxy -e INPUT_PUBLIC-ENV=DB_HOST -e INPUT_PASS-ENV=PGPASSWORD"
check_out
echo KEY=made-up-4 >"$WORKSPACE/.env"
both_steps >/job/log 2>&1
result=$WORK$(saved OUTPUT result-file | sed 's,^/__w,,')
check "commands get the toolchain's and the listed variables" same \
  "$(jq -r '.steps[1].stdout' "$result" | grep -E '^(GOPATH|DB_HOST|PGPASSWORD|SMTP_PASS)=' | sort | xargs)" \
  'DB_HOST=db GOPATH=/go PGPASSWORD=***'
check "the reply names the one that was withheld" grep -q 'variables of the job: SMTP.*PASS' <(reply 1)
check "no secret is in the reply, the log or the result" lacks made-up <(reply 1) /job/log -r "$(dirname "$result")"

say 1 <<<'- {action: execute, command: touch ran}'
start_job "$README_OPTIONS --user 1001"
both_steps >/dev/null
check "a job that is not root runs no command" grep -q 'container-required.*not root' <(reply 1)

say 1 <<<'- {action: execute, command: touch ran}'
chmod o+w /run/docker.sock
start_job "$README_OPTIONS"
both_steps >/dev/null
chmod o-w /run/docker.sock
check "nor does one where any user may write Docker's socket" grep -q 'container-required.*socket' <(reply 1)
