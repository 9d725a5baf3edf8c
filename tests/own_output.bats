#!/usr/bin/env bats
# What our programs write is read rightly by maze-import, or refused with advice that works.
# shellcheck disable=SC2154 # bats sets stderr
load lib/common
load lib/hints

# For a long run, set MAZE_ROUND_TRIPS to many thousands.
@test "random mazes in every format come back the same, or are refused" {
    "$ROOT/tests/lib/round_trips.sh" 1 "${MAZE_ROUND_TRIPS:-80}"
}

@test "the judge of that test notices a changed wall, swapped ends, a map and a lost maze" {
    maze-gen -s 1 -n 2 4 3 >a.maze
    same_mazes a.maze a.maze walls ends 0
    fails 1 'the cells or the walls differ' same_mazes a.maze <(maze-edit -s 1 --braid 100 a.maze) tiles ends 0
    fails 1 'the ends differ' same_mazes a.maze <(sed 's/start=/x=/; s/goal=/start=/; s/x=0,0/goal=0,0/' a.maze) walls ends 0
    fails 1 'read as a map' same_mazes a.maze <(maze-edit --to-tiles a.maze) blocks ends 0
    fails 1 'the number of mazes differs' same_mazes a.maze <(maze-pick maze=1 a.maze) walls ends 0
}

@test "a column of floor at the side of a map, or in every other place, is not dropped" {
    for rows in 'S  #  /   G# /  ### ' ' #  ##  S/  #   # G' ' # G##/ ### #' '#  /S #/# G' 'S # #/#   G'; do
        tr / '\n' <<<"$rows" >a.txt
        follow_legend "'floor= '" a.txt | maze-export -f text | cmp - a.txt
    done
}

@test "a route down the side of a map is not taken for its wall" {
    lines_of 'G #' '*# ' '* #' '*# ' 'S #' >a.txt
    same "$(follow_legend "'route=*'" a.txt | maze-export -f text --solve)" "$(<a.txt)"
}

@test "a map is not split at a row of floor, wherever that row is" {
    maze-gen -s 92 -a obstacles 8 8 >a.maze
    maze-export -f text a.maze >a.txt
    same "$(follow_legend "'floor= '" a.txt | bare)" "$(bare <a.maze)"
    for rows in '    /S# #/ # G' 'S# #/ # G/    ' 'S# #/ #  /    /    /#  #/ # G'; do
        tr / '\n' <<<"$rows" >a.txt
        refuses 1 'a line of spaces next to this map' maze-import --tiles a.txt
        follow_legend 'a line of spaces next to this map' a.txt | maze-export -f text | cmp - a.txt
    done
}

@test "a line of spaces still parts two lattices, or two maps of another width" {
    same "$(maze-gen -s 1 -n 2 2 2 | maze-export -f text | sed 's/^$/     /' | maze-import | figure cells)" '4 4'
    same "$(lines_of 'S# #' '#  G' '  ' 'S  #' '## G' | maze-import | figure cells)" '5 5'
}

@test "a drawing of another grid is named, and no legend is offered for it" {
    names() {
        for seed in 1 2 3 4 5; do
            maze-gen -s $seed 7 7 "${@:3}" | maze-render -f "$2" --solve >a.txt
            refuses 1 "$1" maze-import a.txt
            has "$stderr" 'use the maze1 text that it was drawn from'
        done
    }
    for format in ascii unicode; do
        names 'a drawing of a weave' $format -g weave
        names 'a drawing of a cylinder or a torus' $format -g torus
        names 'a drawing of a cylinder or a torus' $format -g cylinder
        names 'a maze with several floors' $format --floors 3
    done
    names 'slanted walls' ascii -g hex
    names 'slanted walls' ascii -g triangle
}

@test "the symbols of other grids may still stand in a title" {
    maze-gen -s 1 4 3 >a.maze
    for title in '[1]' '~ Hard maze, size = 4 ~' 'Maze #1 / 2' $'\e[1mA bold title\e[0m'; do
        same "$({ echo "$title" && maze-render a.maze; } | maze-import | bare)" "$(bare <a.maze)"
    done
}

@test "the legend that is offered for a filled route gives the maze" {
    lines_of .#.#. '#####' .###. ..#.. >picture.txt
    maze-gen -s 1 12 10 --reveal picture.txt >a.maze
    for format in ascii unicode blocks; do
        maze-render -f $format --solve a.maze >a.txt
        same "$(follow_legend 'has no meaning here' a.txt | bare)" "$(bare <a.maze)"
    done
}

@test "the legend that is offered for a solved table gives the maze" {
    maze-gen -s 1 6 5 --ends anywhere >a.maze
    maze-export -f csv --solve a.maze >a.csv
    same "$(follow_legend "'start=2,goal=3,route=4'" a.csv | bare)" "$(bare <a.maze)"
}

@test "the command that is offered for color codes gives the maze" {
    for size in 2 9; do
        maze-gen -s 1 $size $size >a.maze
        for format in ascii unicode blocks; do
            for paint in $'s/.*/\e[1;34m&\e(B\e[m/' $'s/[|│]/\e[38;5;9m&\e[0m\e[K/g; s/██/\e[31m&\e[0m/g'; do
                maze-render -f $format a.maze | sed "$paint" >a.txt
                same "$(follow_command "a terminal's color codes" a.txt | bare)" "$(bare <a.maze)"
            done
        done
    done
}

@test "the command that is offered for a Tiled map gives the maze" {
    maze-gen -s 1 6 5 >a.maze
    for map in a.tmx a.tmj; do
        maze-export --solve -o $map a.maze
        same "$(follow_command 'a map for the Tiled editor' $map | bare)" "$(bare <a.maze)"
    done
}

@test "formats with no way back are named, and so is text that needs no import" {
    maze-gen -s 1 -n 2 6 5 >a.maze
    refuses 1 'maze1 text already' maze-import a.maze
    refuses 1 'a Graphviz graph, which we do not read; use the maze1 text' maze-import <(maze-export -f dot a.maze)
    refuses 1 'an OpenSCAD model, which we do not read; use the maze1 text' maze-import <(maze-gen -s 1 | maze-export -f scad)
    refuses 1 'JSON from maze-export, which we do not read; use the maze1 text' maze-import <(maze-export -f jsonl a.maze)
}

@test "a Moving AI map with the legend that is offered for a route has only the format's terrains" {
    maze-gen -s 1 6 5 >a.maze
    refuses 1 "--legend 'route=G'" maze-export -f movingai --solve a.maze
    maze-export -f movingai --solve --legend route=G a.maze | maze-import |
        cmp - <(maze-export -f movingai a.maze | maze-import)
}

@test "a shade is still the floor among blocks if there are no spaces" {
    maze-gen -s 1 4 3 >a.maze
    same "$(maze-render -f blocks a.maze | sed 's/ /▒/g' | maze-import | bare)" "$(bare <a.maze)"
}

@test "a picture with a pixel for each tile keeps all its goals, and may be tiny" {
    for maze in '6 5 --goal 1,0 --goal 0,1 --start 4,4' '2 2 -a obstacles --density 10 --ends anywhere'; do
        # shellcheck disable=SC2086 # the options are split on purpose
        maze-gen -s 774 $maze >a.maze
        same "$(maze-export -f png --solve a.maze | maze-import | bare)" "$(bare <a.maze)"
    done
}

@test "a picture of a map's outlines is not read as walls, and neither is one of a weave's corridors" {
    refuses 1 'no rectangular maze' maze-import <(maze-gen -s 252 9 7 -a obstacles --density 10 --braid 100 --start 1,1 | maze-render -f png)
    refuses 1 'no rectangular maze' maze-import <(maze-gen -s 344 2 8 -a growing-tree -g weave --goal 1,0 --goal 0,1 | maze-render -f png --solve)
}

@test "the two sides of a notch in a map's outline are not one wall" {
    maze-gen -s 3096 4 2 -a dungeon --room-size 2..3 --braid 40 | maze-edit --to-tiles --corridor 2 | maze-render --solve -o a.png
    refuses 1 'no rectangular maze' maze-import a.png
}

@test "in a solved table whose ends are neighbours, 2 is the start wherever it stands" {
    for rows in '#GS./#.#.' '#SG./#.#.' '#G../#S#.'; do
        tr / '\n' <<<"$rows" | maze-import --tiles >a.maze
        same "$(maze-export -f csv --solve a.maze | maze-import | bare)" "$(bare <a.maze)"
    done
}

@test "blocks with no wall are refused, since a tile may be one character or two" {
    lines_of S. .G | maze-import | maze-render -f blocks --solve >a.txt
    refuses 1 'nothing shows how wide a tile is' maze-import a.txt
    lines_of 'S  ' '  G' >a.txt
    same "$(follow_legend "'floor= '" a.txt | figure cells)" 6
}

@test "a shape has the same tiles as a rectangle with solid cells, and comes back as that" {
    lines_of 'maze1 square 3 3 start=0,0,N goal=2,2,S' 021 1.1 233 | maze-export -f csv >a.csv
    same "$(maze-import a.csv | figure cells)" 9
    has "$(maze-import --tiles a.csv | head -n 1)" tiles=1
}
