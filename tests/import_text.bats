#!/usr/bin/env bats
# When text is a lattice and when it is a map, and the ordinary files that only look damaged.
load lib/common
load lib/rows

@test "cells that were never carved are cut off, so maze-check finds them" {
    uncarved='# #####/#     #/##### #/##### #/##### #'
    for rows in "$uncarved" "$(tr '# ' 10 <<<"$uncarved")"; do
        same "$(imported "$rows" | xargs)" 'maze1 square 3 2 start=0,0,N goal=2,1,S 221 333'
    done
    run -1 maze-check < <(imported "$uncarved")
    reads "$uncarved" '7 5 start=1,0 goal=5,4 tiles=1' --tiles
}

@test "a solid cell with floor beside it, or with a post missing too, makes a map" {
    reads '# #####/#     #/# ### #/##### #/##### #' '7 5 start=1,0 goal=5,4 tiles=1'
    reads '# #####/#     #/###   #/###   #/##### #' '7 5 start=1,0 goal=5,4 tiles=1'
    refuses 1 'all wall' imported '###/###/###'
}

@test "a dungeon in blocks, or as a table, comes back with the same walls and ends" {
    for size in 4x4 5x3 9x7 20x12; do
        maze-gen $size -a dungeon -s 1 -n 30 >all.maze
        sed 's/ algorithm=.*//' all.maze >expected.maze
        maze-render -f blocks all.maze | maze-import | cmp - expected.maze
        maze-render -f blocks --solve all.maze | maze-import | cmp - expected.maze
    done
    maze-gen 9 7 -a dungeon -s 1 >a.maze
    same "$(maze-export -f csv a.maze | maze-import | sed 1d)" "$(sed 1d a.maze)"
}

@test "a hall that is empty, or has a pillar that no wall touches, is a map" {
    reads '# ###/#   #/#   #/#   #/### #' '5 5 start=1,0 goal=3,4 tiles=1'
    reads '# #######/#       #/# #   ###/#       #/####### #' '9 5 start=1,0 goal=7,4 tiles=1'
    reads '# #######/#       #/#     ###/#       #/####### #' '4 2 start=0,0,N goal=3,1,S'
}

@test "a map drawn in lines is refused until an option says what it is" {
    maze-gen -s 26 -a dungeon 4 4 | maze-edit --to-tiles >map.maze
    for format in ascii unicode; do
        maze-render -f $format map.maze >drawing.txt
        refuses 1 'outlines of a map; if it is a map as it stands, give --tiles' maze-import drawing.txt
        same "$(maze-import --tiles drawing.txt | maze-stat | cut -f 9-12,16)" "$(maze-stat map.maze | cut -f 9-12,16)"
    done
    same "$(maze-render map.maze | maze-import --from posts | figure cells)" 49
}

@test "a door may stand at a post, if the maze needs it as an end" {
    reads '#######/#     #/  # # #/#     #/### ###' '7 5 start=0,2 goal=3,4 tiles=1'
    reads '## ####/#     #/# # # #/#     #/#### ##' '7 5 start=2,0 goal=4,4 tiles=1'
    reads '#######/#    S#/  # # #/#     #/#######' '7 5 start=5,1 goal=0,2 tiles=1'
    refuses 1 '3:1: the outline of this lattice lacks a post' imported '# #####/#     #/  # # #/#     #/### ###'
    refuses 1 'lacks a post' imported '#######/#     #/  # # #/#     #/#######'
    refuses 1 'lacks a post' imported '#######/#     #/ ## # #/#     #/### ###'
    refuses 1 'lacks a post' imported '#######/      #/  # # #/#     #/### ###'
}

@test "the row of an exit may have lost its trailing spaces" {
    reads '# ######/#  #   #/## # #/#    # #/########' '8 5 start=1,0 goal=7,2 tiles=1'
    reads '########/#S #   #/## # #/#    # #/########' '8 5 start=1,1 goal=7,2 tiles=1'
    # These rows would be a third opening, an opening that nothing leads to, and half a bottom wall.
    refuses 1 'shorter than another' imported '# ######/#  #   #/## # #/#    # #/### ####'
    refuses 1 'shorter than another' imported '# ######/#  #   #/## #  #/#    # #/########'
    refuses 1 'shorter than another' imported '# ######/#  #   #/## #   #/#    # #/#####'
}

@test "a short row is no exit in a lattice that has lost or repeated a row" {
    maze -q 5 5 -s 1 --start 0,0,N --goal 4,1,E -f blocks >a.txt
    same "$(maze-import a.txt | figure cells)" 25
    for damage in 7d 7p; do
        refuses 1 'shorter than another' maze-import < <(sed $damage a.txt)
    done
}

@test "a straight corridor is a map, not a lattice that lost a wall" {
    reads '{1,1,1,1},/{0,0,0,0},/{1,1,1,1}' '4 3 start=0,1 goal=3,1 tiles=1'
    reads 101/101/101/101 '3 4 start=1,0 goal=1,3 tiles=1'
    refuses 1 'lost its right wall' imported '1,1,1,1/1,0,0,0/1,1,1,1'
}

@test "more lines of numbers may follow the size" {
    for numbers in '4 3/1 0' '3 4/1,0/2,2' 'Level one/4 3/1 0 2 2' '4 3/start: 1 0'; do
        reads "$numbers/# ##/#  #/## #" '4 3 start=1,0 goal=2,2 tiles=1'
        reads "$numbers/1, 0, 1, 1/1, 0, 0, 1/1, 1, 0, 1" '4 3 start=1,0 goal=2,2 tiles=1'
    done
    reads '4 3/0,0/S.../.##./...G' '4 3 start=0,0 goal=3,2 tiles=1'
    reads '2 3/0 1/0 0/1 0' '2 3 tiles=1'
    refuses 1 'the line above says 4 by 4' imported '4 4/1 0/# ##/#  #/## #'
}

@test "a dash is floor even without an outer wall" {
    for rows in '----/-##-/----' 'A title/----/-##-/----' 'A title/-------/----/-##-/----' \
        '- - - -/- # # -/- - - -' '-,-,-,-/-,#,#,-/-,-,-,-'; do
        same "$(imported "$rows" | xargs)" 'maze1 square 4 3 tiles=1 0221 1..1 2223'
    done
    reads 'A title/----/# ##/#  #/## #' '4 3 start=1,0 goal=2,2 tiles=1'
    refuses 1 "'-' has no meaning" imported '#-#-/# ../#-#-'
    refuses 1 "'-' has no meaning" imported '-----/-----'
}

@test "symbols that occur once stand for the missing ends, by number or else in reading order" {
    for rows in 2,0,0/0,1,0/0,0,3 200/010/003 '2.0 0.0 0.0/0.0 1.0 0.0/0.0 0.0 3.0' S,0,0/0,1,0/0,0,9 \
        'maze = [[-1,0,0],/[0,1,0],/[0,0,99]]' '{2,0,0},/{0,1,0},/{0,0,3}' p../.#./..q p--/-#-/--q; do
        reads "$rows" '3 3 start=0,0 goal=2,2 tiles=1'
    done
    reads 300/010/002 '3 3 start=2,2 goal=0,0 tiles=1'
    reads '{0,1,0,0},/{0,0,0,0},/{2,0,1,3}' '4 3 start=0,2 goal=3,2 tiles=1'
    reads '#####/e   x/#####' '2 1 start=1,0,E goal=0,0,W'
    reads 'XXXXXX/XPOOQX/XOXOOX/XXXXXX' '6 4 start=1,1 goal=4,1 tiles=1'
    reads '+-+-+/|p q|/+-+-+' '2 1 start=0,0 goal=1,0'
    reads '#####/#P  #/### #' '2 1 start=0,0 goal=1,0,S'
    reads '# ###/#  P#/#####' '2 1 start=0,0,N goal=1,0'
    reads '0,0,0,0/0,2,1,0/0,1,3,0/0,0,0,0' '4 4 start=1,1 goal=2,2 tiles=1' --invert
}

@test "a symbol stands for no end if it repeats, is not needed, or may not be on the floor" {
    for rows in 2,0,4/0,1,0/0,0,3 2,0,2/0,1,0/0,0,3 2,0,0/0,1,0/0,0,0 S,0,2/0,1,0/0,0,G \
        '# ###/#  2#/### #' '#####/#S2 #/#####'; do
        refuses 1 "'2' has no meaning here" imported "$rows"
    done
    refuses 1 '1:1: wall and floor seem to be swapped' imported 00000/02110/01010/01130/00000
}

@test "two tiles that have run together are no end" {
    refuses 1 "'11' has no meaning here" imported S,0,0/0,1,0/0,0,11
}

@test "a symbol that stood for an end in one maze means nothing in the next" {
    run -1 imported '2,0,0/0,1,0/0,0,3//2,0,S/0,1,0/0,0,G'
    has "${lines[-1]}" "5:1: '2' has no meaning"
}
