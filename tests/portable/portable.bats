#!/usr/bin/env bats
# The two files of `make amalgamation` build alone, and give the same bytes on Windows and the web.
# shellcheck disable=SC2086 # lists of options are split into words on purpose
load ../lib/common
load ../lib/mazes

BUILT=$BATS_FILE_TMPDIR
ISO_C='-std=c11 -pedantic -Wall -Werror'
export WINEPREFIX=$BUILT/wine WINEDEBUG=-all

# build_tools SUFFIX COMPILER [LINKER_FLAG]...
build_tools() {
    $2 $ISO_C -O2 -c "$BUILT/maze.c" -o "$BUILT/maze$1.o"
    for tool in library library_game; do
        $2 "${@:3}" -O2 -I"$ROOT" "$ROOT/tests/tools/$tool.c" "$BUILT/maze$1.o" -lm -o "$BUILT/$tool$1"
    done
}

setup_file() {
    make -C "$ROOT" amalgamation out="$BUILT"
    build_tools .exe x86_64-w64-mingw32-gcc
    # The stack has the size that maze(3) promises to fit in, and lies where an overflow is caught.
    build_tools .wasm 'clang --target=wasm32-wasi --sysroot=/usr' -Wl,--stack-first,-z,stack-size=57344
    # One server for all the tests, since starting it takes seconds.
    mkdir "$WINEPREFIX"
    wineserver --persistent 3>&-
    wineboot --init >/dev/null 2>&1 3>&-
}

teardown_file() {
    wineserver --kill
}

on_windows() {
    wine "$BUILT/$1.exe" "${@:2}"
}

on_the_web() {
    node --no-warnings "$ROOT/tests/portable/run_wasi.mjs" "$BUILT/$1.wasm" "${@:2}"
}

# same_everywhere INPUT ARGUMENT...: tests/tools/library.c writes the same bytes on each platform.
same_everywhere() {
    echo "library ${*:2} <$1"
    library "${@:2}" <"$1" >expected
    [ -s expected ]
    for platform in on_windows on_the_web; do
        $platform library "${@:2}" <"$1" >got
        cmp got expected
    done
}

@test "maze.c needs no flag, and defines only the names of maze.h" {
    cc -E -P "$BUILT/maze.h" | grep -oE '\bmaze_[a-z_]+\(' | tr -d '(' | sort >declared
    for compiler in gcc clang; do
        for flags in "$ISO_C" '-Wall -Werror'; do
            $compiler $flags -c "$BUILT/maze.c"
            nm -g --defined-only maze.o | awk '{ print $3 }' | sort | diff declared -
        done
    done
}

@test "maze.c includes only the headers of ISO C" {
    iso='assert|ctype|errno|float|inttypes|limits|math|stdalign|stdarg|stdbool|stddef|stdint|stdio|stdlib|string'
    same "$(grep '^ *# *include' "$BUILT/maze.c" | grep -vE "<($iso)\.h>")" '#include "maze.h"'
}

@test "a game that only generates takes at most 150 KB" {
    cc -Os -ffunction-sections -fdata-sections -Wl,--gc-sections -s -I"$BUILT" \
        "$ROOT/tests/installed/example.c" "$BUILT/maze.c" -lm
    same "$(./a.out)" "$(maze-gen 15 10 -s 42 -a wilson)"
    echo "$(wc -c <a.out) bytes"
    [ "$(wc -c <a.out)" -le 150000 ]
}

@test "every algorithm, grid and shape gives the same maze on Windows and the web" {
    for algorithm in "${ALGORITHMS[@]}" obstacles percolation dungeon micromouse puzzle; do
        same_everywhere /dev/null gen algorithm=$algorithm seed=18446744073709551615
    done
    for grid in hex triangle polar octagon weave cylinder torus; do
        same_everywhere /dev/null gen grid=$grid braid=30 ends=farthest first=5000000000
    done
    for shape in heart star circle ring; do
        same_everywhere /dev/null gen grid=hex shape=$shape width=61 height=47
    done
    same_everywhere /dev/null gen floors=3
    cp "$SAMPLES/mouse.png" .
    same_everywhere /dev/null gen mask=mouse.png keep_largest=1 width=40 height=40
    same_everywhere /dev/null gen reveal_bytes=.XXX. width=28 height=28
}

@test "answers about mazes are the same on Windows and the web" {
    assorted_mazes >a.maze
    for job in copy solve describe 'check perfect' 'measure effort' 'edit braid=50 ends=anywhere'; do
        same_everywhere a.maze $job
    done
    maze-gen 30 20 -a dungeon -s 1 >dungeon.maze
    for job in tiles rooms route distances dig 'edit rotate=90 sparse=30 to_tiles=1'; do
        same_everywhere dungeon.maze $job
    done
}

@test "pictures, books and exports have the same bytes on Windows and the web" {
    for grid in square hex triangle polar octagon weave torus; do
        maze-gen -g $grid -s 1 >one.maze
        for format in svg png pdf; do
            same_everywhere one.maze draw $format solve
            same_everywhere one.maze draw-memory $format style=corridors
        done
    done
    for grid in square hex triangle octagon weave; do
        maze-gen 17 15 -g $grid --shape star -s 1 >one.maze
        for format in svg png pdf; do same_everywhere one.maze draw $format solve floor-color=yellow; done
    done
    maze-gen 9 7 -a dungeon -s 1 >one.maze
    maze-gen 7 5 -s 1 -n 5 >five.maze
    box_font >box.ttf
    cp "$SAMPLES/mouse.png" .
    same_everywhere five.maze draw pdf answers per-page=4 title=Five font=box.ttf start-picture=mouse.png
    for format in ascii unicode blocks; do same_everywhere five.maze draw $format solve; done
    for format in jsonl dot npy text; do same_everywhere five.maze export $format; done
    for format in png csv pbm tmx tmj movingai scad; do same_everywhere one.maze export $format; done
}

@test "a game plays the same on Windows and the web, and its text-mode file reads back anywhere" {
    assorted_mazes >a.maze
    library_game <a.maze >expected
    on_the_web library_game <a.maze | cmp - expected
    on_windows library_game <a.maze >windows.maze
    same "$(grep -c $'\r$' windows.maze)" "$(wc -l <expected)"
    maze-pick windows.maze | cmp - expected
    for platform in command on_windows on_the_web; do
        $platform library copy <windows.maze | cmp - expected
    done
}

@test "a refusal reads the same on Windows and the web" {
    for platform in on_windows on_the_web; do
        refuses 1 'missing: no such file' $platform library gen mask=missing
        refuses 1 "from 2 to 1000000, not '-1'" $platform library gen width=-1 height=4
        refuses 1 'the input:2: row has 1 cell, expected 2' $platform library copy <<<$'maze1 square 2 1\n3'
    done
}
