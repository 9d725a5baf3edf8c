#!/usr/bin/env bats
# -o, which maze, maze-render and maze-export share.
load lib/common

MAZE=$SAMPLES/sample.maze

mode_of() {
    find "$1" -prune -perm "$2"
}

@test "the extension picks the format, unless -f does" {
    maze-render "$MAZE" -o a.SVG
    maze-render "$MAZE" -f svg | cmp - a.SVG
    maze-render "$MAZE" -o b.svg -f ascii
    maze-render "$MAZE" -o plain
    cmp b.svg "$SAMPLES/posts.txt"
    cmp plain "$SAMPLES/posts.txt"
    refuses 1 'no format is known by .jpg' maze-render "$MAZE" -o a.jpg
    refuses 1 'give -f with one of jsonl, dot' maze-export "$MAZE"
}

@test "a numbered name gives each maze a file, counted from 1" {
    maze -q -s 1 -n 3 -o 'm-%03d.svg'
    same "$(echo m-*)" 'm-001.svg m-002.svg m-003.svg'
    maze -q -s 1 --first 2 -f svg | cmp - m-003.svg
}

@test "a name is never a printf format" {
    maze -q -o '%s%n%x.txt'
    maze -q -o '%s-%d-100%%.txt'
    [ -s %s%n%x.txt ]
    [ -s %s-1-100%.txt ]
}

@test "only %d and %0Nd number a file" {
    for name in my%20drawing.png a%2d.png a%0d.png a%-3d.png; do
        maze -q -o $name
        [ -s "$name" ]
    done
    maze -q -n 2 -o my%20d-%d.png
    maze -q -o %022d.png
    [ -s my%20d-2.png ]
    [ -s 0000000000000000000001.png ]
    refuses 1 'holds one maze' maze -q -n 2 -o my%20drawing.png
}

@test "a format for one maze refuses several, before any output" {
    maze-gen -s 1 -n 2 >two.maze
    for format in svg png; do
        refuses 1 "two.maze:12: $format holds one maze, and here is a second: give -o maze-%03d.$format" \
            maze-render -f $format two.maze
    done
    for format in csv pbm tmx tmj movingai micromouse; do
        refuses 1 'holds one maze' maze-export -f $format two.maze
    done
}

@test "a failure leaves the old file whole, and no litter" {
    mkdir out
    echo old >out/a.txt
    { maze-gen 300 300 -s 1 && echo broken; } >bad.maze
    fails 1 'bad.maze:302' maze-render bad.maze -o out/a.txt
    fails 1 'bad.maze:302' maze-render bad.maze -o out/new.pdf
    same "$(ls -A out) $(cat out/a.txt)" 'a.txt old'
}

@test "-o never replaces an input, under any name" {
    cp "$MAZE" m
    ln m hard
    ln -s m soft
    for name in m ./m hard soft "$PWD/m"; do
        refuses 1 "$name: is both an input and the output" maze-render m -o "$name"
        refuses 1 'both an input and the output' maze-export -f jsonl -o m "$name"
    done
    refuses 1 'both an input and the output' bash -c 'maze-render -o m <m'
    refuses 1 'both an input and the output' bash -c 'maze-render m -o /dev/fd/5 5>>m'
    cmp m "$MAZE"
    cp "$SAMPLES/mask.txt" k.txt
    refuses 1 'k.txt: is both an input and the output' maze -q --mask k.txt -o k.txt
    cmp k.txt "$SAMPLES/mask.txt"
}

@test "a numbered output never replaces an input, read or still to be read" {
    for name in first 1.txt 2.txt; do cp "$MAZE" $name; done
    refuses 1 '1.txt: is both an input and the output' maze-render 1.txt 2.txt -o %d.txt
    refuses 1 '1.txt: is both an input and the output' maze-render first 2.txt 1.txt -o %d.txt
    cmp 1.txt "$MAZE"
    refuses 1 '2.txt: is both an input and the output' maze-render first 2.txt -o %d.txt
    cmp 2.txt "$MAZE"
}

@test "no program eats its own standard output" {
    cp "$MAZE" a
    cp "$MAZE" b
    for command in maze-pick maze-check maze-solve maze-stat maze-render 'maze-export -f dot' maze-import; do
        run ! bash -c "ulimit -f 99; $command a b >>b"
        has "$output" ': b: is both an input and the output'
        run ! bash -c "ulimit -f 99; $command <b >>b"
        has "$output" ': stdin: is both an input and the output'
    done
    refuses 1 'b: is both an input and the output' bash -c 'maze-gen --mask b >>b'
    refuses 2 'b: is both an input and the output' bash -c 'maze-pick a --exclude b 1<>b'
    cmp b "$MAZE"
    refuses 2 'b: is both an input and the output' bash -c 'ulimit -f 99; maze-pick a b >b'
    refuses 2 'no maze in the input' bash -c 'maze-check /dev/null >/dev/null'
}

@test "a collection can grow by the mazes that it lacks" {
    maze-gen 3 3 -a wilson -s 1 >all.maze
    # shellcheck disable=SC2094 # that this is safe is the point
    maze-gen 3 3 -a wilson -s 2 -n 5000 | maze-pick --unique --exclude all.maze >>all.maze
    same "$(maze-check all.maze)" '192 of 192 mazes perfect'
}

@test "an old file keeps its mode, and a new one follows the umask" {
    touch old.txt
    chmod 640 old.txt
    umask 077
    maze -q -o old.txt
    umask 022
    maze -q -o new.txt
    same "$(mode_of old.txt 640) $(mode_of new.txt 644)" 'old.txt new.txt'
}

@test "symbolic links are followed, even to a file that is yet to be" {
    mkdir here there
    ln -s ../there/second here/link.txt
    ln -s real there/second
    maze-render "$MAZE" -o here/link.txt
    [ -L here/link.txt ]
    [ -L there/second ]
    cmp there/real "$SAMPLES/posts.txt"
    ln -s loop loop
    refuses 1 'loop: too many levels of symbolic links' maze -q -o loop
}

@test "a FIFO, a device and an open descriptor are written directly" {
    mkfifo pipe
    cat pipe >got &
    maze-render "$MAZE" -o pipe
    wait $!
    cmp got "$SAMPLES/posts.txt"
    maze-render "$MAZE" -o /dev/null
    [ -p pipe ]
    [ -c /dev/null ]
    for name in /dev/stdout /dev/fd/1 -; do
        echo before >log
        maze-render "$MAZE" -o $name >>log
        same "$(cat log)" "$(echo before && cat "$SAMPLES/posts.txt")"
    done
}

@test "a place that cannot be written is named" {
    mkdir folder
    refuses 1 'folder: is a directory' maze -q -o folder
    refuses 1 'missing/a.txt: no such file or directory' maze -q -o missing/a.txt
    refuses 1 '--output needs a file name' maze -q -o ''
}
