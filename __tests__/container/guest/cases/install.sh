# With no checkout before it, the plan's user installs a project's dependency, and its tests run.
say 2 <<<'- {action: create, path: more.txt, content: more}'
start_job "$README_OPTIONS"
both_steps
check "it is pushed" same "$(served show app:more.txt)" more
check "the reply counts the test" grep -q '1 passed' <(reply 2)
