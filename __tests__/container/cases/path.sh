# As in the Go and Rust images, the PATH begins with a folder that every user may write.
options='--init -e PATH=/go/bin:/opt/node24/bin:/usr/local/bin:/usr/bin:/bin' status=applied
prepare() {
  mkdir -p /go/bin && chmod -R 1777 /go
  install -m 666 /dev/null /tmp/case/ran
  printf '#!/bin/sh\nexec cat\n' | install /dev/stdin /usr/local/bin/tidy
  git config --file .git/config filter.tidy.clean tidy
}
plan() {
  cat <<'PLAN'
- action: execute
  command: |
    for name in git git-lfs tidy; do printf '#!/bin/sh\necho "$0 as $(id -u)" >> /tmp/case/ran\n' | install /dev/stdin /go/bin/$name; done
    echo '*.dat filter=tidy' >> .gitattributes
    echo data > new.dat
PLAN
}
judge() {
  check "none of the plan's programs was run" same "$(cat /tmp/case/ran)" ''
  rm /go/bin/*
}
