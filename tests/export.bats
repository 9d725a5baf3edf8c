#!/usr/bin/env bats
# judges/consumers.bats has the real consumers read these formats.
load lib/common

MAZE=$SAMPLES/sample.maze

# differs FORMAT A B: whether two mazes, each given as its lines with | between, export differently.
differs() {
    tr '|' '\n' <<<"$2" | maze-export -f "$1" >first
    tr '|' '\n' <<<"$3" | maze-export -f "$1" >second
    ! cmp -s first second
}

works() {
    maze-gen -s 1 "${@:2}" | maze-export -f "$1" >/dev/null 2>&1
}

# A row of the table in the man page, found by experiment.
what_it_keeps() {
    local grids=square mazes=one walls=no ends=none shape=refused box='maze1 square 2 1'
    if works "$1" -g hex && works "$1" -g triangle && works "$1" -g polar; then grids=flat; fi
    if works "$1" -g weave && works "$1" -g torus && works "$1" --floors 2; then grids=all; fi
    if works "$1" -n 2; then mazes=any; fi
    if differs "$1" "$box|23" "$box|33"; then walls=yes; fi
    if differs "$1" "$box start=0,0,N|23" "$box start=0,0,W|23"; then ends=openings; fi
    if differs "$1" "$box start=0,0 goal=1,0|23" "$box start=1,0 goal=0,0|23"; then
        [[ $ends == openings ]] && ends=both || ends=cells
    fi
    if works "$1" --shape ring && differs "$1" "$box|33" "$box|3."; then
        [[ $grids != square ]] && shape=yes || shape=solid
    fi
    echo "$grids $mazes $walls $ends $shape"
}

@test "the table in maze-export(1) says truly what each format keeps" {
    grep -E '^\.It [a-z]+ Ta (\.[a-z]|none)' "$ROOT/man/maze-export.1" | sed 's/^\.It //; s/ Ta / /g' >table
    same "$(grep -c . table)" "$(maze-export --help | grep -cE '^ {10}[a-z]')"
    while read -r format extension claim; do
        same "$format $(what_it_keeps "$format")" "$format $claim"
        [[ $extension != none ]] || continue
        maze-export "$MAZE" -o "a$extension"
        maze-export "$MAZE" -f "$format" -o b
        cmp b "a$extension"
    done <table
}

@test "the samples in maze-export(1) are what it writes" {
    maze-gen 2 2 -s 1 >a.maze
    for format in dot csv movingai micromouse; do
        same "$(maze-export -f $format a.maze)" "$(man_block maze-export.1 "export $format")"
    done
    same "$(maze-export -f text --solve a.maze)" "$(man_block maze-export.1 'export text --solve')"
    same "$(maze-export -f jsonl --solve a.maze)" "$(man_block maze-export.1 'export jsonl --solve' | tr -d '\n')"
}

@test "tile formats import back to the same maze" {
    maze-gen 13 9 -s 1 --braid 30 | sed 's/ algorithm.*//' >a.maze
    for format in csv pbm; do maze-export -f $format a.maze | maze-import | cmp - a.maze; done
    maze-export -f micromouse a.maze | maze-import | cmp - <(sed '1s/,[NS]//g' a.maze)
    maze-export -f movingai a.maze | maze-import | rows | cmp - <(maze-export -f csv a.maze | maze-import --tiles | rows)
}

@test "a place without a cell is solid, and an opening beside it is floor" {
    same "$(lines_of 'maze1 square 2 2 start=0,0,E goal=1,1,N' 1. 23 | maze-export -f csv | tr -d , | xargs)" \
        '11111 10011 10101 10001 11111'
}

@test "a map of tiles goes back tile for tile, unless its walls say otherwise" {
    same "$(maze-import "$SAMPLES/tiles.map" | maze-export -f movingai | xargs)" 'type octile height 3 width 4 map ..@. @... ..@@'
    same "$(lines_of 'maze1 square 2 1 tiles=1' 33 | maze-export -f csv | xargs)" '1,1,1,1,1 1,0,1,0,1 1,1,1,1,1'
}

@test "jsonl keeps large numbers exact, and unknown keys apart" {
    has "$(lines_of 'maze1 square 1 1 seed=5 index=9007199254740993 braid=07 width=9 a=1 a=%22' 3 | maze-export -f jsonl)" \
        '"seed":"5","index":"9007199254740993","braid":7,"other":[["width","9"],["a","1"],["a","\""]],"start":null,'
}

@test "jsonl says when there is no route" {
    fails 1 'no route' maze-export -f jsonl --solve <(lines_of 'maze1 square 2 1 start=0,0 goal=1,0' 33)
    has "$output" '"passages":[],"route":null}'
}

@test "a stored maze may use a name that maze(5) came to use later" {
    has "$(lines_of 'maze1 square 1 1 edited=yes density=5 density=6' 3 | maze-export -f jsonl)" \
        '"density":5,"other":[["edited","yes"],["density","6"]]'
}

@test "the marked tiles are the route's cells and the passages between them" {
    for seed in 1 2 3 4 5; do
        maze-gen 9 7 -s $seed --braid 60 --shape ring --ends random >a.maze
        marked=$(maze-export -f text --solve a.maze | awk '{ for (x = 1; x <= length($0); x++) if (substr($0, x, 1) ~ /[SG*]/) print x - 1 "," NR - 1 }' | sort)
        same "$marked" "$(maze-solve --cells a.maze | tr ' ' '\n' |
            awk -F , 'NR > 1 { print x + $1 + 1 "," y + $2 + 1 } { x = $1; y = $2; print 2 * x + 1 "," 2 * y + 1 }' | sort)"
        same "$(maze-export -f csv --solve a.maze | tr -d , | tr 01234 ' #SG*')" "$(maze-export -f text --solve a.maze)"
        same "$(maze-export -f text a.maze | tr ' #SG' 0100)" "$(maze-export -f csv a.maze | tr -d ,)"
    done
}

@test "--legend sets each role, and maze-import reads the result by the same legend" {
    maze-gen 5 4 -s 1 --ends anywhere | sed 's/ algorithm.*//' >a.maze
    for pair in 'text wall=█,floor=·,start=P,goal=x,route=o' 'csv wall=-1,floor=0,start=100,goal=200,route=7'; do
        maze-export a.maze --solve -f "${pair% *}" --legend "${pair#* }" | maze-import --legend "${pair#* }" | cmp - a.maze
    done
    second_row() { maze-gen 2 2 -s 1 | maze-export "$@" | grep -v '<\|^[a-z]' | sed -n 2p; }
    same "$(second_row -f csv --legend start=9)" 1,9,0,0,1
    same "$(second_row -f movingai --solve --legend 'wall=T,start=S,goal=G,route=*')" 'TS**T'
    same "$(second_row -f tmx --solve --legend route=0)" 1,2,0,0,1,
    same "$(second_row -f text --solve --legend 'wall=0,floor=0,start=1,goal=1,route=1')" 01110
}

@test "a legend that a format cannot write is refused" {
    bad() { refuses 1 "$1" maze-export "$MAZE" -f "${@:2}"; }
    bad "must give wall a number from 0 to 255 here, not '256'" npy --legend wall=256
    bad "must give goal #rrggbb or a color's name" png --legend goal=G
    bad 'a number or a plain word' csv --legend 'wall==A1'
    bad 'a character that prints' text --legend $'wall=\e'
    bad 'one ASCII character' movingai --legend wall=█
    bad 'names tile 3, and the tileset has 2' tmx --legend start=3
    bad "--legend uses '0', which stands for floor: name that role too" csv --legend wall=0
    bad 'a pbm has no third color' pbm --solve
    bad 'a Moving AI map has no symbol for a route' movingai --solve
    bad '--legend needs --tiles' jsonl --legend wall=X
    refuses 1 '--tiles needs a square maze' maze-export -f jsonl --tiles "$GOLDEN/hex-7x4-seed1.maze"
}

@test "npy needs an output that can seek, and mazes of one size or --pad" {
    fails 1 'npy needs an output that can seek' bash -o pipefail -c "maze-export -f npy '$MAZE' | cat"
    fails 1 'npy needs an output that can seek' bash -c "maze-export -f npy '$MAZE' >>b.npy"
    { maze-gen 3 2 -s 1 && maze-gen 2 4 -s 1; } >a.maze
    fails 1 'a.maze:4: this maze is 5x9 tiles and the array 7x5: give --pad 7x9' maze-export a.maze -o a.npy
    fails 1 'give --pad 8x9' maze-export a.maze -o a.npy --pad 8x8
    [ ! -e a.npy ]
    for pad in 7 7x 0x7 7x9x2 99999x99999; do refuses 1 '--pad must be' maze-export -f npy --pad $pad; done
    maze-export a.maze -f npy --pad 7x9 >a.npy
    same "$(wc -c <a.npy | xargs)" $((128 + 2 * 7 * 9))
}

@test "npy streams" {
    needs_true_memory
    maze-gen 8 8 -s 1 -n 50000 | peak_under 3900 maze-export --solve -o a.npy
}

@test "jsonl streams" {
    needs_true_memory
    maze-gen 8 8 -s 1 -n 50000 | peak_under 3900 maze-export -f jsonl --solve
}

@test "a map in a file refers to a picture beside it, and any other holds its tiles" {
    mkdir levels
    maze-gen -s 1 -n 2 | maze-export -o levels/%d.tmx
    maze-export "$MAZE" -o levels/small.tmx --tile-size 8
    same "$(echo levels/*)" 'levels/1.tmx levels/2.tmx levels/maze-tiles-16.png levels/maze-tiles-8.png levels/small.tmx'
    has "$(xargs <levels/2.tmx)" 'tilecount=2 columns=2> <image source=maze-tiles-16.png width=32 height=16/>'
    cmp levels/maze-tiles-16.png "$GOLDEN/maze-tiles-16.png"
    ln -s /dev/fd/1 descriptor.tmx
    maze-export "$MAZE" -o descriptor.tmx >got
    has "$(cat got)" base64
    [ ! -e maze-tiles-16.png ]
}

@test "a picture that is beside the map already is measured, and never replaced" {
    cp "$GOLDEN/square-8x6-seed1.png" maze-tiles-4.png
    maze-export "$MAZE" --tile-size 4 -o a.tmx
    cmp maze-tiles-4.png "$GOLDEN/square-8x6-seed1.png"
    has "$(xargs <a.tmx)" 'tilecount=2091 columns=51> <image source=maze-tiles-4.png width=204 height=164/>'
    echo mine >maze-tiles-4.png
    refuses 1 'maze-tiles-4.png: is not a PNG picture' maze-export "$MAZE" --tile-size 4 -o b.tmx
    same "$(cat maze-tiles-4.png) $(echo ./*.tmx)" 'mine ./a.tmx'
}

@test "--tileset is found from the map's folder, and must be a PNG of two tiles" {
    mkdir levels
    cp "$GOLDEN/maze-tiles-16.png" t.png
    echo '<tileset name="a tileset of Tiled"/>' >t.tsx
    maze-export "$MAZE" -o levels/a.tmx --tileset ../t.png
    has "$(cat levels/a.tmx)" '<image source="../t.png" width="32" height="16"/>'
    has "$(maze-export "$MAZE" -f tmx --tileset t.png --tile-size 8)" 'tilecount="8" columns="4"'
    refuses 1 'levels/t.png: no such file' maze-export "$MAZE" -o levels/b.tmx --tileset t.png
    refuses 1 't.tsx: is not a PNG picture' maze-export "$MAZE" -f tmx --tileset t.tsx
    refuses 1 '32 by 16 pixels is too small for two tiles of 17' maze-export "$MAZE" -f tmx --tileset t.png --tile-size 17
    refuses 1 't.png: is both an input and the output' maze-export "$MAZE" -f tmx --tileset t.png -o t.png
    same "$(echo levels/*)" levels/a.tmx
}

@test "what cannot apply is refused" {
    refuses 1 '--solve does not apply to dot, only to jsonl, npy' maze-export -f dot --solve "$MAZE"
    refuses 1 '--tile-size does not apply to dot, only to tmx, tmj' maze-export -f dot --tile-size 8 "$MAZE"
    refuses 1 'csv cannot show a hex maze: give -f with one of jsonl, dot' maze-export -f csv "$GOLDEN/hex-7x4-seed1.maze"
    refuses 1 'micromouse needs a full rectangle' maze-export -f micromouse "$GOLDEN/ring-9x8-seed2.maze"
}

@test "a PNG of a large maze takes under half a byte a cell, and reads back as the same walls" {
    maze-gen 600 500 -s 1 >a.maze
    maze-export a.maze -o a.png
    [ "$(wc -c <a.png)" -lt 150000 ]
    maze-import a.png | tail -n +2 | cmp - <(tail -n +2 a.maze)
}
