#!/usr/bin/env bats
# What a real terminal shows when it is narrow, and what it does with unusual keys.
load ../lib/common

in_tmux() {
    tmux -S "$BATS_TEST_TMPDIR/socket" -f /dev/null "$@"
}

teardown() {
    in_tmux kill-server || true
}

# start COMMAND: runs it in a window of 80 by 24, which stays open afterwards.
start() {
    in_tmux new-session -d -x 80 -y 24 "env PATH='$PATH' sh -c '$1; sleep 60'"
}

# shows TEXT: waits for it, and leaves a copy of the screen in the file `screen`.
shows() {
    for _ in $(seq 200); do
        in_tmux capture-pane -p >screen
        grep -qF -- "$1" screen && return
        sleep 0.05
    done
    has "$(cat screen)" "$1"
}

@test "a bare maze can be copied off a screen of 80 columns" {
    start 'maze -q -s 1; echo finished'
    shows finished
    same "$(head -n 21 screen | maze-import | rows)" "$(maze-gen -q -s 1 | rows)"
}

@test "an animation shows the whole of the default maze in 80 columns" {
    start 'maze -q -s 1 --animate'
    shows 'G |'
    has "$(cat screen)" 'any key skips'
    same "$(head -n 1 screen)" "+  +$(printf -- '--+%.0s' $(seq 19))"
}
