#!/usr/bin/env bats
load lib/common

# The walls, and the openings as gaps: most pictures do not say which end is which.
tiles_of() {
    maze-export -f csv "$@"
}

# pgm ROW...: a plain PGM of those values.
pgm() {
    echo "P2 $(wc -w <<<"$1") $# 255" && lines_of "$@"
}

@test "our own PNG comes back with the same walls and openings, solved or not" {
    for size in '3 3' '15 10' '3 30' '120 90'; do
        for options in '' '--braid 50' '--ends random' '--ends center' '--ends anywhere'; do
            read -ra words <<<"$size $options"
            maze-gen "${words[@]}" -s 3 >a.maze
            maze-render -f png a.maze | maze-import | tiles_of | cmp - <(tiles_of a.maze)
            maze-render -f png --solve a.maze | maze-import | tiles_of | cmp - <(tiles_of a.maze)
        done
    done
}

@test "so it does at other sizes of cell and of line" {
    maze-gen 9 7 -s 1 >a.maze
    for size in 6:1 7:2 11:3 16:1 23:5 40:12 64:4; do
        maze-render -f png --solve --cell "${size%:*}" --line "${size#*:}" a.maze | maze-import | tiles_of | cmp - <(tiles_of a.maze)
    done
}

@test "black arrows outside the walls are no part of the maze" {
    for seed in $(seq 10); do
        maze-gen $((2 + seed % 5)) $((2 + seed % 3)) -s "$seed" --ends random >a.maze
        maze-render -f png --route-color black a.maze | maze-import | tiles_of | cmp - <(tiles_of a.maze)
    done
}

@test "pictures of other grids and shapes are refused, unless as tiles" {
    for options in '15 15 -g hex' '15 15 -g triangle' '8 -g polar' '15 15 --shape heart' '15 15 --shape ring'; do
        read -ra words <<<"$options"
        maze -q "${words[@]}" -s 1 -o a.png
        refuses 1 'a.png: this picture shows no rectangular maze of squares' maze-import a.png
        has "$(maze-import --tiles a.png | head -n 1)" tiles=1
    done
}

@test "walls may be light on dark, or colored" {
    maze-gen 9 7 -s 1 >a.maze
    for colors in white:black yellow:navy blue:white green:yellow; do
        maze-render --wall-color "${colors%:*}" --background "${colors#*:}" a.maze -o a.png
        maze-import a.png | tiles_of | cmp - <(tiles_of a.maze)
    done
    maze-render --wall-color white --background black a.maze -f png | maze-import --invert | tiles_of | cmp - <(tiles_of a.maze)
}

@test "a pixel for each tile, with light walls, is refused until inverted" {
    maze-gen 9 7 -s 1 >a.maze
    maze-export --legend wall=white,floor=black a.maze -o a.png
    refuses 1 'give --invert' maze-import a.png
    maze-import --invert a.png | tiles_of | cmp - <(tiles_of a.maze)
}

# Where the start and the goal are, as they stand in the header.
ends_of() {
    head -n 1 | grep -o 'start=[^ ]* goal=[^ ]*'
}

@test "a green mark is the start and a red one the goal, with or without a route" {
    for ends in '4,3 1,0' '5,4,S 0,0,N'; do
        maze-gen 6 5 -s 1 --start "${ends% *}" --goal "${ends#* }" >a.maze
        same "$(maze-export -f png a.maze | maze-import | ends_of)" "$(ends_of <a.maze)"
        same "$(maze-export -f png --solve a.maze | maze-import | ends_of)" "$(ends_of <a.maze)"
        same "$(maze-render -f png --start-color green a.maze | maze-import | ends_of)" "$(ends_of <a.maze)"
    done
}

@test "of two red marks, a disc or an arrow that points in is the start" {
    for cell in 11 20 45; do
        for ends in '4,3 1,0' '5,4,S 0,0,N' '5,3,E 0,1,W' '0,4,W 5,0,E' '3,3 2,0,N' '2,4,S 3,1' '3,0,N 1,0,N'; do
            maze-gen 6 5 -s 1 --start "${ends% *}" --goal "${ends#* }" >a.maze
            same "$(maze-render -f png --cell $cell a.maze | maze-import | ends_of)" "$(ends_of <a.maze)"
        done
    done
}

@test "two marks of other colors go by reading order, and one or three are only floor" {
    maze-gen 6 5 -s 1 --start 4,3 --goal 1,0 >a.maze
    same "$(maze-render -f png --route-color blue a.maze | maze-import | ends_of)" 'start=1,0 goal=4,3'
    same "$(maze-render -f png --start-color none a.maze | maze-import | head -n 1)" 'maze1 square 6 5'
    maze-gen 6 5 -s 1 --start 4,3 --goal 1,0 --goal 2,2 >a.maze
    same "$(maze-render -f png a.maze | maze-import | head -n 1)" 'maze1 square 6 5'
}

@test "wide corridors never become a cell for each pixel" {
    maze -q 10 10 -s 1 --shape heart --route-color none -o a.png
    refuses 1 'no rectangular maze of squares' maze-import a.png
}

@test "mazes that wrap round or have floors are refused" {
    for options in '-g torus' '-g cylinder' '-g floors --floors 2'; do
        read -ra words <<<"$options"
        maze -q 12 12 "${words[@]}" -s 1 -o a.png
        refuses 1 'no rectangular maze of squares' maze-import a.png
    done
}

@test "any other picture in a few flat colours is a map of tiles" {
    same "$(pgm '20 240 20 20' '20 200 240 20' '20 20 240 20' | maze-import | xargs)" \
        'maze1 square 4 3 start=1,0 goal=2,2 tiles=1 .1.. .21. ..3.'
}

@test "a picture in many shades is refused" {
    pgm "$(seq -s ' ' 0 8 248)" "$(seq -s ' ' 248 -8 0)" >a.pgm
    refuses 1 'no even grid fits the drawing that begins at pixel 0,0' maze-import a.pgm
}

@test "a single cell or an empty hall is refused, since nothing shows the size of a cell" {
    lines_of 'maze1 square 1 1 start=0,0,N' 3 | maze-render -o cell.png
    refuses 1 'no wall has a loose end' maze-import cell.png
    lines_of 'maze1 square 3 2 start=0,0,N goal=2,1,S' 001 223 | maze-render -o hall.png
    refuses 1 'no rectangular maze of squares' maze-import hall.png
}

@test "a weave with loops is refused in either style" {
    for maze in '5 8 3 60 anywhere' '42 3 3 100 random' '108 6 6 100 anywhere' '170 5 3 60 random' '233 5 6 60 corners'; do
        read -r seed width height braid ends <<<"$maze"
        for style in walls corridors; do
            maze-gen -s "$seed" "$width" "$height" -g weave --braid "$braid" --ends "$ends" | maze-render --style $style -o a.png
            refuses 1 'no rectangular maze of squares' maze-import a.png
        done
    done
}

@test "a cylinder or a torus with loops is known by the labels at its gaps" {
    for maze in '5 8 3 cylinder 60 anywhere' '46 7 3 cylinder 30 center' '77 3 8 cylinder 60 anywhere' '294 3 3 torus 100 center'; do
        read -r seed width height grid braid ends <<<"$maze"
        maze-gen -s "$seed" "$width" "$height" -g "$grid" --braid "$braid" --ends "$ends" | maze-render -o a.png
        refuses 1 'two facing gaps have the same label' maze-import a.png
    done
    maze-gen -s 5 8 3 -g cylinder --braid 60 --ends anywhere | sed 's/ start=[^ ]* goal=[^ ]*//' | maze-render -o a.png
    refuses 1 'two facing gaps have the same label' maze-import a.png
}

@test "an entrance may face the exit in a maze with loops, even with black arrows" {
    for ends in '0,2,W 7,2,E' '3,0,N 3,5,S'; do
        maze-gen 8 6 -s 1 --braid 50 --start "${ends% *}" --goal "${ends#* }" >a.maze
        for color in none red black; do
            maze-render -f png --route-color $color a.maze | maze-import | tiles_of | cmp - <(tiles_of a.maze)
        done
    done
}

@test "a dark tile that is lighter than the walls is refused" {
    # Pure blue and pure red become these grays.
    for gray in 18 54 76 128; do
        pgm '0 255 0 0 0' '0 182 255 255 0' '0 0 0 255 0' "0 $gray 255 255 0" '0 255 0 0 0' >a.pgm
        refuses 1 'the tile at pixel 1,3 has neither the shade of the walls' maze-import a.pgm
        refuses 1 'the tile at pixel 1,3 has neither the shade of the walls' maze-import --tiles a.pgm
    done
}
