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
    [[ -s %s%n%x.txt && -s %s-1-100%.txt ]]
}

@test "a format for one maze refuses several, before any output" {
    maze-gen -s 1 -n 2 >two.maze
    for format in svg png; do
        refuses 1 "two.maze:12: $format holds one maze, and here is a second: give -o maze-%03d.$format" \
            maze-render -f $format two.maze
    done
    for format in csv pbm tmx movingai micromouse; do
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

@test "the input may be the output" {
    cp "$MAZE" a.txt
    maze-render a.txt -o a.txt
    cmp a.txt "$SAMPLES/posts.txt"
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
    [[ -L here/link.txt && -L there/second ]]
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
    [[ -p pipe && -c /dev/null ]]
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
