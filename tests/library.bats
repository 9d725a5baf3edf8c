#!/usr/bin/env bats
# libmaze gives what the programs give. tests/installed has the tests of an installed copy.
# shellcheck disable=SC2086 # lists of options are split into words on purpose
load lib/common
load lib/mazes

# makes_the_same FIELDS OPTIONS
makes_the_same() {
    maze-gen -s 0 $2 >expected
    library gen $1 >got
    same "$(cat got)" "$(cat expected)"
}

@test "a zeroed struct makes the maze that maze-gen makes by default, on every grid" {
    makes_the_same '' ''
    for grid in hex triangle polar octagon weave cylinder torus; do
        makes_the_same grid=$grid "-g $grid"
    done
    for algorithm in "${ALGORITHMS[@]}" obstacles percolation dungeon micromouse; do
        makes_the_same algorithm=$algorithm "-a $algorithm"
    done
}

@test "every option of maze-gen has a field that does the same" {
    makes_the_same 'width=15 height=10 seed=42 algorithm=wilson' '15 10 -s 42 -a wilson'
    makes_the_same 'seed=18446744073709551615 first=7 name=x braid=30' '-s 18446744073709551615 --first 7 --name x --braid 30'
    makes_the_same 'algorithm=percolation ends=farthest' '-a percolation --ends farthest'
    makes_the_same 'grid=POLAR height=5 ends=longest' '-g polar 5 --ends longest'
    makes_the_same 'grid=weave crossings=20 shape=heart' '-g weave --crossings 20 --shape heart'
    makes_the_same 'grid=weave crossings=-1' '-g weave --crossings 0'
    makes_the_same 'floors=3 stairs=9' '--floors 3 --stairs 9'
    makes_the_same 'algorithm=obstacles density=45' '-a obstacles --density 45'
    makes_the_same 'algorithm=dungeon rooms=3 room_size_min=2 room_size_max=4' '-a dungeon --rooms 3 --room-size 2..4'
    makes_the_same 'algorithm=dungeon room_size_max=4' '-a dungeon --room-size 3..4'
    makes_the_same 'algorithm=dungeon room_size_max=2' '-a dungeon --room-size 2'
    makes_the_same 'algorithm=dungeon room_size_min=2' '-a dungeon --room-size 2..4'
    makes_the_same 'algorithm=dungeon room_size_min=5' '-a dungeon --room-size 5'
    makes_the_same 'start=0,3,w goal=5,5 goal=19,2,E' '--start 0,3,W --goal 5,5 --goal 19,2,E'
    lines_of '##..###' >mask
    makes_the_same 'mask=mask bridge=1' '--mask mask --bridge'
    makes_the_same 'mask_bytes=##..### keep_largest=1 width=9 height=9' '--mask mask --keep-largest 9 9'
    makes_the_same 'mask=mask silhouette=1' '--mask mask --silhouette'
    makes_the_same 'mask_bytes=##..### invert=1' '--mask mask --invert'
}

@test "the library refuses what the programs refuse, and names fields in place of options" {
    refuses 1 'must be 3 or more' library gen grid=torus width=2 height=2
    refuses 1 "library: width must be a whole number from 2 to 1000000, not '-5'" library gen width=-5 height=4
    refuses 1 "width must be a whole number from 2 to 1000000, not '-1'" library gen width=-1 height=4
    refuses 1 'give both a width and a height' library gen width=5
    refuses 1 'give only a height' library gen grid=polar width=5 height=5
    refuses 1 "library: braid must be a whole number from 0 to 100, not '101'" library gen braid=101
    refuses 1 'did you mean wilson?' library gen algorithm=wilsen
    refuses 1 'library: crossings needs grid weave' library gen crossings=5
    refuses 1 'give silhouette for a drawing with an outline, or bridge or keep_largest' library gen 'mask_bytes=##.##'
    refuses 1 'library: room_size must be' library gen algorithm=dungeon room_size_min=4 room_size_max=3
    refuses 1 'missing: no such file' library gen mask=missing
    refuses 1 "start must be X,Y[,SIDE], not '-1,0'" library gen start=-1,0
    refuses 1 'name is not UTF-8' library gen $'name=\xff'
    refuses 1 'reserved fields are not zero' library gen reserved=1
    refuses 1 "unknown grid '\\x1b[2J'" library gen $'grid=\e[2J'
    refuses 1 "unknown rotate '45'" library edit rotate=45 <"$SAMPLES/sample.maze"
    refuses 1 'corridor and wall need to_tiles' library edit wall=2 <"$SAMPLES/sample.maze"
    refuses 1 'dpi does not apply to svg' library draw svg dpi=100 <"$SAMPLES/sample.maze"
    refuses 1 'the input:2: row has 1 cell, expected 2' library copy <<<$'maze1 square 2 1\n3'
}

@test "the library edits as maze-edit does" {
    maze-gen 9 7 -s 1 -n 5 -a dungeon >a.maze
    library edit rotate=90 flip=vertical braid=40 ends=random sparse=20 mirror=1 to_tiles=1 corridor=2 wall=3 seed=5 <a.maze >got
    maze-edit a.maze --rotate 90 --flip vertical --braid 40 --ends random --sparse 20 --mirror --to-tiles \
        --corridor 2 --wall 3 -s 5 | cmp - got
    same "$(library edit start=0,2,W goal=4,4 <a.maze)" "$(maze-edit a.maze --start 0,2,W --goal 4,4)"
}

@test "the library reads and writes any stream, and knows each cell's neighbours and walls" {
    assorted_mazes >a.maze
    library copy <a.maze >copy.maze
    cmp copy.maze a.maze
    library_promises sides a.maze
}

@test "the library tells a maze's size, ends, keys and tiles" {
    same "$(lines_of 'maze1 square 3 2 start=0,0,N goal=2,1 goal=1,1,S door=2,0,E room=1,0,2,2 room=0,0,1,1' 101 223 | library describe)" \
        'square 3 2 1 start=0,0,N goal=2,1,- goal=1,1,S door=2,0,E room=1,0,2,2 room=0,0,1,1'
    same "$(maze-gen 4 3 --floors 2 -s 1 | library describe)" 'floors 4 6 2 start=0,0,N goal=3,5,S'
    for options in '-a dungeon' '-a obstacles' '--shape ring'; do
        maze-gen -s 1 $options >a.maze
        same "$(library tiles <a.maze)" "$(maze-export -f text a.maze)"
    done
    refuses 1 'tiles need a square maze, not hex' library tiles <"$GOLDEN/hex-7x4-seed1.maze"
}

@test "the library solves, checks and measures as the programs do" {
    assorted_mazes >a.maze
    same "$(library solve <a.maze)" "$(maze-solve --cells a.maze)"
    for name in cells loops dead_ends steps traps effort; do
        same "$(library measure $name <a.maze | sed 's/-1/-/' | xargs)" "$(figure $name a.maze)"
    done
    for property in perfect connected solvable; do
        same "$(library check $property <a.maze | grep -v '^yes$')" \
            "$(maze-check --require $property a.maze | sed '$d; s/^a.maze:[0-9]*: //')"
    done
}

# writes_the_same PROGRAM CALL FILE FORMAT SETTING...
writes_the_same() {
    local setting options=()
    for setting in "${@:5}"; do options+=("--$setting"); done
    "$1" -f "$4" "$3" "${options[@]}" >expected
    library "$2" "${@:4}" <"$3" >got
    cmp got expected
    library "$2-memory" "${@:4}" <"$3" | cmp - expected
}

@test "the library draws and exports the programs' bytes, to a file and to memory" {
    maze-gen 7 5 -s 1 >one.maze
    maze-gen 7 5 -s 1 -n 5 >five.maze
    box_font >box.ttf
    for format in ascii unicode blocks pdf; do writes_the_same maze-render draw five.maze $format solve; done
    writes_the_same maze-render draw one.maze svg cell=8mm style=corridors start-label=GO
    for format in svg png pdf; do
        writes_the_same maze-render draw one.maze $format "start-picture=$SAMPLES/mouse.png" "goal-picture=$SAMPLES/cheese.png"
    done
    writes_the_same maze-render draw one.maze png solve wall-color=navy dpi=72
    writes_the_same maze-render draw five.maze pdf answers per-page=4 paper=6x9in title=Five font=box.ttf
    for format in jsonl dot npy text; do writes_the_same maze-export export five.maze $format; done
    for format in png csv pbm tmx tmj movingai micromouse scad; do writes_the_same maze-export export one.maze $format; done
    writes_the_same maze-export export five.maze npy solve pad=21x21 legend=wall=9
}

@test "the library writes a NumPy array to a pipe, or to the end of a file" {
    maze-gen 70 50 -s 1 -n 9 >a.maze
    maze-export a.maze -o expected.npy
    library export npy <a.maze | cmp - expected.npy
    library export npy <a.maze >>appended.npy
    cmp appended.npy expected.npy
}

@test "a game can change any side on any grid, and then gets true routes, distances and outlines" {
    assorted_mazes >a.maze
    library_game <a.maze >changed.maze
    same "$(oracle <changed.maze | wc -l)" "$(oracle <a.maze | wc -l)"
    maze-gen 8 8 -g weave --crossings 100 -s 1 -n 60 | library_game | oracle >figures
    same "$(wc -l <figures)" 60
}

@test "a short route in a large maze takes no time that grows with the maze" {
    # Even one quick pass over the cells for each route would take a minute.
    timeout 20 library_loop step 3000 200000
}

@test "a side in the outer wall becomes a door" {
    same "$(lines_of 'maze1 square 2 1 start=0,0,N goal=1,0' 23 | library dig | xargs)" \
        'maze1 square 2 1 start=0,0,N goal=1,0 door=0,0,W edited=1 23'
}

@test "a dungeon's rooms and doorways are given in cells and in tiles" {
    lines_of 'maze1 square 5 2 start=0,0,N goal=4,1 room=0,0,2,2 room=2,0,2,2' 00001 22233 >a.maze
    same "$(library rooms <a.maze)" 'room 0,0,2,2 1,1,3,3
room 2,0,2,2 5,1,3,3
doorway 0 N 0,0,1,1 1,0,1,1
doorway 0 E 1,0,1,2 4,1,1,3
doorway 1 E 3,0,1,1 8,1,1,1
doorway 1 W 2,0,1,2 4,1,1,3'
    same "$(maze-edit --to-tiles a.maze | library rooms | tail -n 1)" 'doorway 1 W 5,1,1,3 4,1,1,3'
}

@test "a bad argument gives an error, and never a crash" {
    library_promises misuse </dev/null
}

@test "two threads can use two mazes" {
    library_promises threads
}

@test "every call that the benchmark times can be made many times over" {
    for call in generate solve route distances check measure edit walls tiles write write-and-read; do
        library_loop "$call" 6 2000
    done
}
