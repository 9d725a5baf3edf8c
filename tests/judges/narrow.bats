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

@test "the function keys of the Linux console do not move the player" {
    lines_of 'maze1 square 5 1 start=2,0 goal=0,0' 22223 >corridor
    start 'maze-play corridor'
    shows '| G       @         |'
    # F4 ends in D, which is both the left arrow's letter and a key. Only the last key may count.
    in_tmux send-keys -l $'\e[[D\e[[A\e[[B\e[[E\e[D'
    shows '| G   @   S         |'
    in_tmux send-keys -l $'\e[[C\e[[D\e[C'
    shows '| G   .   @         |'
}
