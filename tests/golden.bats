#!/usr/bin/env bats
# Bytes that must never change by accident. CI runs this file on every platform.
load lib/common

@test "each pipeline in commands.txt gives its golden file" {
    while read -r file command; do
        SAMPLES=$SAMPLES bash -o pipefail -c "$command" >got </dev/null
        cmp got "$GOLDEN/$file"
    done <"$GOLDEN/commands.txt"
}

@test "each seed in checksums.txt still gives its mazes" {
    while read -r sum size arguments; do
        read -ra words <<<"$arguments"
        same "$(maze-gen "${words[@]}" | cksum) $arguments" "$sum $size $arguments"
    done <"$GOLDEN/checksums.txt"
}

@test "a maze stored by any release opens whole" {
    for file in "$SAMPLES"/stored-*.maze; do
        maze-pick "$file" | cmp - "$file"
        same "$(maze-stat "$file" | tail -n +2 | cut -f 9-16)" "$(oracle <"$file")"
    done
}

@test "every sample drawing imports as the one maze that they all show" {
    for file in "$SAMPLES"/{posts,box,underscore,blocks,grid}* "$SAMPLES"/*.pbm; do
        same "$(maze-import <"$file") $file" "$(cat "$SAMPLES/sample.maze") $file"
    done
}
