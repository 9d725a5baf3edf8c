#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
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
        lacks "$stderr" --tiles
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

@test "thick light walls are a guess, which a route or --invert confirms" {
    for algorithm in kruskal dungeon; do
        maze-gen 9 7 -s 1 -a $algorithm >a.maze
        maze-export --legend wall=white,floor=black a.maze -o a.png
        maze-import a.png | rows | cmp - <(rows <a.maze)
        maze-import --invert a.png | rows | cmp - <(rows <a.maze)
        sed 's/ start=[^ ]* goal=[^ ]*//' a.maze >closed.maze
        maze-export --legend wall=white,floor=black closed.maze -o a.png
        refuses 1 'give --invert' maze-import a.png
        maze-import --invert a.png | rows | cmp - <(rows <a.maze)
    done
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

# gives_ends PICTURE: importing it gives the ends of a.maze, and no warning.
gives_ends() {
    same "$(maze-import "$@" 2>&1 >got.maze)$(ends_of <got.maze)" "$(ends_of <a.maze)"
}

@test "an arrow that points in is the start and a star is the goal, in any colors, solved or not" {
    for ends in '4,3 1,0' '1,0 0,0' '5,4,S 0,0,N' '5,3,E 0,1,W' '0,4,W 5,0,E' '3,3 2,0,N' '2,4,S 3,1' '3,0,N 1,0,N'; do
        maze-gen 6 5 -s 1 --start "${ends% *}" --goal "${ends#* }" >a.maze
        for style in '--cell 11' '--cell 45' --solve '--solve --route-color blue' '--route-color black' \
            '--start-color red --goal-color green' '--solve --start-color red --goal-color green'; do
            read -ra words <<<"$style"
            maze-render "${words[@]}" a.maze -o a.png
            gives_ends a.png
        done
    done
}

@test "an arrow settles the ends beside pictures of a mouse and a cheese" {
    for rule in center random; do
        maze-gen 16 6 -s 2 --ends $rule >a.maze
        maze-render --start-picture "$SAMPLES/mouse.png" --goal-picture "$SAMPLES/cheese.png" a.maze -o a.png
        gives_ends a.png
    done
}

@test "every star is a goal, whichever the route leads to" {
    maze-gen 6 5 -s 1 --start 4,3 --goal 1,0 --goal 2,2 >a.maze
    for solve in '' --solve; do
        maze-render $solve -f png a.maze | maze-import | head -n 1 | tr ' ' '\n' | sort >got
        same "$(grep '=' got | xargs)" 'goal=1,0 goal=2,2 start=4,3'
    done
}

# marked_tiles START GOAL: a.ppm shows a lattice whose bottom right and top left cells have these colors.
marked_tiles() {
    local black='0 0 0' white='255 255 255'
    { echo P3 5 5 255 && lines_of '#####' '#G..#' '###.#' '#..S#' '#####'; } |
        sed "2,\$s/S/$1 /; s/G/$2 /; s/#/$black /g; s/\./$white /g" >a.ppm
}

# warns TEXT HEADER [OPTION...]: a.ppm gives that header, with that warning.
warns() {
    same "$(maze-import "${@:3}" <a.ppm 2>warning | head -n 1)" "maze1 square $2"
    has "$(<warning)" "$1"
}

@test "ends that only their colors or their order tell apart come with a warning" {
    marked_tiles '0 200 0' '200 0 0'
    warns 'told apart by color' '2 2 start=1,1 goal=0,0'
    marked_tiles '0 0 255' '255 0 0'
    warns 'told apart by color' '2 2 start=1,1 goal=0,0'
    marked_tiles '0 0 255' '255 255 0'
    warns 'first in reading order' '2 2 start=0,0 goal=1,1'
    marked_tiles '0 0 255' '255 255 255'
    warns 'some marks were left out' '2 2'
}

@test "--legend names the colors of the ends" {
    marked_tiles '255 0 0' '0 255 0'
    for legend in start=red,goal=green start=red goal=#20c020; do
        same "$(maze-import --legend $legend <a.ppm 2>&1 | xargs)" 'maze1 square 2 2 start=1,1 goal=0,0 21 23'
    done
    warns 'no mark has a color that --legend names' '2 2 start=0,0 goal=1,1' --legend start=blue
    refuses 1 'names only the colors of the ends' maze-import --legend wall=red a.ppm
    refuses 1 'too alike' maze-import --legend start=red,goal=brown a.ppm
    refuses 1 "a.ppm: --legend must be #rrggbb or one of" maze-import --legend start=P a.ppm
}

@test "a lone mark is never dropped in silence" {
    maze-gen 6 5 -s 1 --start 4,3 --goal 1,0 | maze-render --start-color none -o a.png
    mv a.png a.ppm
    warns 'do not give both a start and a goal' '6 5 goal=1,0'
}

@test "a map is a guess, which a route or --tiles confirms" {
    for rows in '0 255 0 0/0 255 0 255/0 0 0 0' '0 0 0 0/0 255 255 0/0 0 0 0'; do
        IFS=/ read -ra lines <<<"$rows"
        pgm "${lines[@]}" >a.pgm
        refuses 1 'no route from a start to a goal confirms the map' maze-import a.pgm
        has "$stderr" 'give --tiles'
        has "$(maze-import --tiles a.pgm)" tiles=1
    done
}

@test "a faulty lattice needs no guess, so it reaches maze-check" {
    lines_of 'maze1 square 4 3 start=0,0,N goal=3,2,S' 0131 1301 2323 >a.maze
    for program in maze-render maze-export; do
        $program -f png a.maze | maze-import >got.maze
        same "$(rows <got.maze)" "$(rows <a.maze)"
    done
    run -1 maze-check --require solvable got.maze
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

@test "any other picture in a few flat colors is a map of tiles" {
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
        refuses 1 'a passage seems to wrap round' maze-import a.png
    done
    maze-gen -s 5 8 3 -g cylinder --braid 60 --ends anywhere | sed 's/ start=[^ ]* goal=[^ ]*//' | maze-render -o a.png
    refuses 1 'a passage seems to wrap round' maze-import a.png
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
        refuses 1 'neither the shade of the walls nor that of the floor at pixel 1,3' maze-import a.pgm
        refuses 1 'neither the shade of the walls nor that of the floor at pixel 1,3' maze-import --tiles a.pgm
    done
}

# tilted SLOPE: draws the maze on standard input as a PBM that is turned by that slope.
# Its cells are 12 pixels wide, and its walls 2.
tilted() {
    tiles_of | awk -F , -v slope="$1" '
        function tile(place) { return 2 * int(place / 12) + (place % 12 >= 2) }
        { for (i = 1; i <= NF; i++) walls[i - 1, NR - 1] = $i == 1 }
        END {
            side = 6 * NR + 20
            print "P1", side, side
            for (y = 0; y < side; y++) {
                for (x = 0; x < side; x++) {
                    across = x - 12 + slope * (y - side / 2)
                    down = y - 12 - slope * (x - side / 2)
                    printf "%d", (across >= 0 && down >= 0 && walls[tile(across), tile(down)])
                }
                print ""
            }
        }'
}

@test "a picture that is tilted by half a degree, either way, is read" {
    maze-gen 40 40 -s 1 >a.maze
    for slope in 0.0087 -0.0087; do
        tilted $slope <a.maze >a.pbm
        maze-import a.pbm | tiles_of | cmp - <(tiles_of a.maze)
    done
}

@test "the shape of a mark is not trusted in a cell that is only a few pixels wide" {
    maze -q 6 5 -s 1 --ends anywhere --cell 7 -o a.png
    run -0 --separate-stderr maze-import a.png
    has "$stderr" 'the marks do not show which end is the start'
}
