#!/usr/bin/env bats
# A terminal that understands no escape codes.
load lib/common

@test "progress on a dumb terminal has no escape codes" {
    endless='ulimit -c 0 -t 2; exec maze-gen 99 99 -s 1 -n 999999999 >/dev/null'
    TERM=dumb run terminal 2 bash -c "$endless"
    has "$output" 'maze-gen: working on maze '
    same "$(tr -cd '\033' <<<"$output")" ''
}
