#!/usr/bin/env bats
# Each filter runs as a child process that is sent one maze, and must answer before it gets the next.
load lib/common

# The inputs are the files in1, in2 and in3. A test holds a FIFO open on descriptor 7, and perhaps 8.
setup() {
    cd "$BATS_TEST_TMPDIR" || return
    mkfifo pipe
    for n in 1 2 3; do maze-gen 6 5 -s $n >in$n; done
}

teardown() {
    exec 7>&- 8>&-
}

# start COMMAND: runs it on the FIFO. Its output goes through a pipe to `got`, and its status to `ended`.
start() {
    rm -f ended got
    : >got
    {
        eval "$1" 2>errors && echo 0 >ended || echo $? >ended
    } <pipe 3>&- | cat >got 3>&- &
    exec 7>pipe
}

# soon COMMAND...: it succeeds within about ten seconds.
soon() {
    local tries
    for ((tries = 0; tries < 500; tries++)); do
        if "$@"; then return; fi
        sleep 0.02
    done
    echo "gave up waiting for: $*"
    return 1
}

ends_with() {
    soon test -s ended && same "exit $(cat ended)" "exit $1"
}

finish() {
    exec 7>&- 8>&-
    ends_with "$1"
}

# converses COMMAND [STATUS]: after each input, the command has written all that it writes for a batch
# of the inputs so far, except for the closing count of maze-check.
converses() {
    local n
    echo "$1"
    : >sent
    : >expected
    start "$1"
    for n in 1 2 3; do
        cp expected earlier
        cat in$n >>sent
        eval "$1" <sent | grep -v '^[0-9]* of [0-9]* maze' >expected
        run ! cmp -s earlier expected
        cat in$n >&7
        soon cmp -s got expected
    done
    finish "${2:-0}"
}

@test "maze-solve, maze-stat, maze-pick and maze-edit answer each maze at once" {
    converses maze-solve
    converses maze-stat
    converses 'maze-pick steps=1.. --unique'
    converses 'maze-edit --ends anywhere --copies 2 -s 1'
}

@test "maze-check names each faulty maze at once" {
    for n in 1 2 3; do maze-gen 6 5 -s $n --braid 100 >in$n; done
    converses maze-check 1
}

@test "maze-render and maze-export write each maze at once" {
    for format in ascii unicode blocks; do
        converses "maze-render -f $format"
        converses "maze-render -f $format --solve"
    done
    for format in jsonl dot text; do converses "maze-export -f $format"; done
}

@test "a maze of any grid is answered at once, also with CRLF" {
    maze-gen -g weave 7 7 -s 1 >in1
    maze-gen -g polar 4 -s 1 >in2
    maze-gen -g floors 4 4 --floors 2 -s 1 | awk '{ printf "%s\r\n", $0 }' >in3
    converses maze-solve
}

@test "a pipeline of filters answers each maze at once" {
    converses 'maze-edit --rotate 90 | maze-pick --unique | maze-edit --ends longest | maze-solve'
}

@test "maze-import answers a drawing at the blank line after it, and a PNG at its end" {
    for format in ascii unicode blocks; do
        for n in 1 2 3; do lines_of "$(maze -q 6 5 -s $n -f $format)" '' >in$n; done
        converses 'maze-import | maze-solve'
    done
    for n in 1 2 3; do lines_of "$(maze-gen 6 5 -s $n | maze-export -f csv | sed 's/.*/[&],/')" '' >in$n; done
    converses maze-import
    for n in 1 2 3; do maze-gen 6 5 -s $n | maze-export -f png >in$n; done
    converses maze-import
}

@test "maze-grade gives each verdict at once, whichever of its inputs is slow" {
    cat in1 in2 in3 >all.maze
    maze-solve all.maze >answers
    start 'maze-grade answers'
    for n in 1 2 3; do
        cat in$n >&7
        soon grep -q "^$n.best" got
    done
    finish 0
    start 'maze-grade - all.maze'
    for n in 1 2 3; do
        maze-solve in$n >&7
        soon grep -q "^$n.best" got
    done
    finish 0
}

@test "maze-grade gives each verdict at once when both inputs are pipes" {
    mkfifo answers
    start 'maze-grade answers'
    exec 8>answers
    for n in 1 2 3; do
        cat in$n >&7
        maze-solve in$n >&8
        soon grep -q "^$n.best" got
    done
    finish 0
}

@test "-o writes each maze at once to a FIFO, or to a numbered file" {
    mkfifo named
    cat named >copied 3>&- &
    start 'maze-export -f jsonl -o named'
    for n in 1 2 3; do
        maze-export -f jsonl in$n | grep -o '"seed":[^,]*' >seed
        cat in$n >&7
        soon grep -qFf seed copied
    done
    finish 0
    start 'maze-render -o %d.svg'
    for n in 1 2 3; do
        cat in$n >&7
        soon test -s $n.svg
    done
    finish 0
}

@test "the mazes of a file are answered before the wait for a FIFO to open" {
    mkfifo later
    start 'maze-solve in1 later'
    maze-solve in1 >expected
    late=0
    soon cmp -s got expected || late=1
    cat in2 >later
    finish 0
    same "$late" 0
}

@test "a row too many is an error though its maze has been answered" {
    start maze-solve
    cat in1 >&7
    soon test -s got
    tail -n 1 in1 >&7
    ends_with 2
    same "$(cat errors)" 'maze-solve: stdin:7: too many rows: expected 5'
    refuses 2 'stdin:7: too many rows' maze-check < <(cat in1 && tail -n 1 in1)
}

@test "a filter that cannot write its answer fails without waiting for more input" {
    start 'maze-solve >&-'
    cat in1 >&7
    ends_with 2
    has "$(cat errors)" 'maze-solve: stdout: '
    exec 7>&-
    [ -w /dev/full ] || skip 'there is no /dev/full'
    start 'maze-stat >/dev/full'
    cat in1 >&7
    ends_with 1
    has "$(cat errors)" 'stdout: no space left'
}

@test "a filter whose reader has gone is ended by SIGPIPE without waiting for more input" {
    mkfifo unread
    start 'maze-solve >unread'
    : <unread
    cat in1 >&7
    ends_with 141
    same "$(cat errors)" ''
}
