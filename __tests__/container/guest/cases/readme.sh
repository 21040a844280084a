# The README's workflow and comment, through act.
before=$(served rev-parse docs)
say 1 < <(sed -n '/^title: "docs/,/^```/p' "$ACTION/README.md" | sed '$d')
check "act passes" run_act
check "one commit was pushed" same "$(served rev-parse docs^)" "$before"
check "it has the edit" grep -q "npm test" <(served show docs:README.md)
check "the plan had a user of its own" test -z "$(reply 1 | grep -e container -e 'own user')"
check "the reply names it" grep -q "$(served rev-parse --short=7 docs)" <(reply 1)
