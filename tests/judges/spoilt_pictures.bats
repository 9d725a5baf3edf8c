#!/usr/bin/env bats
# Pictures that ImageMagick and Poppler have changed, as other people's pictures have been.
load ../lib/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    maze-gen -q -s 4 -a kruskal 12 9 >a.maze
    maze-render a.maze --route-color none -f png | convert - -trim +repage lines.png
    maze-export -f pbm a.maze | convert - -scale 1200% tiles.png
}

# reads PICTURE OPTION...: after those options of ImageMagick, the picture still gives a.maze.
reads() {
    convert "$@" changed.png
    maze-import changed.png | maze-export -f csv | cmp - <(maze-export -f csv a.maze)
}

# grid_lines PITCH: the commands that draw a grid.
grid_lines() {
    for at in $(seq 0 "$1" 300); do echo "line $at,0 $at,300 line 0,$at 300,$at"; done
}

@test "rescaled, blurred, tilted, noisy and printed mazes are read, and no other is misread" {
    "$ROOT/tests/lib/picture_sweep.sh" 1 3
}

# For a long run, give the script hundreds of seeds.
@test "no end is changed or dropped in silence, whatever the colors, route, scale, JPEG quality or crop" {
    "$ROOT/tests/lib/ends_sweep.sh" 1 12
}

@test "the arrows of our own picture outlast half its size as a JPEG" {
    for seed in $(seq 12); do
        maze-gen -s "$seed" 16 6 --ends random | sed 's/ algorithm=.*//' >a.maze
        maze-render --solve -f png a.maze | convert - -resize 50% -quality 75 jpg:- | convert - png:- | maze-import | cmp - a.maze
    done
}

@test "a picture that has lost whole lines of walls is refused" {
    for seed in $(seq 6); do
        maze -q -s "$seed" 20 15 -f png | convert - -sample 45% -quality 75 jpg:- | convert - sampled.png
        refuses 1 'no rectangular maze' maze-import sampled.png
    done
}

@test "an export whose marks became wall or floor is no map" {
    for solve in '' --solve; do
        maze-export $solve -f png a.maze | convert - -threshold 50% plain.png
        refuses 1 'no rectangular maze' maze-import plain.png
    done
}

@test "an arrow of any color gives its direction, outside its gap or in its cell" {
    maze-gen -q -s 4 -a kruskal 12 9 --start 11,8,S --goal 0,0,N | sed 's/ algorithm=.*//' >b.maze
    maze-render b.maze --route-color none --cell 40 -f png | convert - -trim +repage -bordercolor white -border 60 plain.png
    # Each is drawn pointing up, with its tip at 0,0.
    for arrow in 'polygon 0,0 12,14 4,14 4,28 -4,28 -4,14 -12,14' 'polygon 0,0 11,22 -11,22' \
        'fill none stroke-width 3 polyline -10,12 0,0 10,12 line 0,0 0,28'; do
        for color in black blue orange; do
            for tip in 522,430 522,388; do
                convert plain.png -fill $color -stroke $color -draw "translate $tip $arrow" marked.png
                maze-import <marked.png | cmp - b.maze
            done
        done
    done
}

@test "a frame, a window or the axes of a plot are no part of the maze" {
    reads lines.png -bordercolor white -border 18 -bordercolor black -border 2
    reads lines.png -bordercolor white -border 20 -bordercolor '#36a' -border 90
    reads lines.png -bordercolor white -border 20 -background '#024' -splice 0x30
    reads tiles.png -bordercolor black -border 1 -bordercolor white -border 40 \
        -stroke black -draw 'line 46,270 46,275 line 106,270 106,275 line 35,46 40,46'
}

@test "grid lines are floor" {
    reads \( -size 242x182 xc:white -stroke '#ccc' -draw "$(grid_lines 20)" \) lines.png -compose darken -composite
    reads tiles.png -stroke white -draw "$(grid_lines 12)"
    reads tiles.png -stroke '#888' -draw "$(grid_lines 12)"
}

@test "a side that was not drawn is wall, but a maze that was cut off is refused" {
    reads lines.png -gravity east -chop 2x0
    convert lines.png -gravity east -chop 62x0 cut.png
    refuses 1 'the outer wall is broken' maze-import cut.png
}

@test "half a wall is refused, with its place" {
    convert lines.png -fill white -draw 'rectangle 111,0 118,1' half.png
    refuses 1 'it is unclear whether a wall stands at pixel 111,1' maze-import half.png
}

@test "the command that is named for a JPEG or a PDF gives a picture that is read" {
    convert lines.png a.jpg
    maze-render a.maze --title Maze -o a.pdf
    for file in a.jpg a.pdf; do
        rm -f maze.png
        read -ra command <<<"$(maze-import $file 2>&1 | sed "s/.*try: //; s/FILE/$file/")"
        "${command[@]}"
        reads maze.png
    done
}

@test "a red goal that was turned to gray does not become a wall" {
    for size in '-scale 100%' '-scale 1000%' '-scale 1000% -resize 88%'; do
        read -ra words <<<"$size"
        maze-export -f png a.maze | convert - "${words[@]}" -colorspace gray gray.png
        refuses 1 'neither the shade of the walls nor that of the floor' maze-import gray.png
    done
}

@test "the dark fringe that JPEG gives a red goal does not become a wall" {
    "$ROOT/tests/lib/picture_sweep.sh" 59 59
}

@test "the outlines of a weave do not become a map when their lines fit a grid" {
    maze -q -s 205 24 24 -g weave --crossings 30 --style walls --route-color black -f png | convert - -resize 233% weave.png
    refuses 1 'no rectangular maze of squares' maze-import weave.png
}
