#!/usr/bin/env bats
# The programs that our exports are meant for read them: jq, Graphviz, Netpbm and Tiled.
load ../lib/common
load ../lib/mazes

TRICKY=$'"q" \\ \\N <b>&amp; é \t\e \xe2\x80\xa8\xe2\x80\xae'

# The tiles that Tiled draws for a map, as csv, dark being wall.
tiled_tiles() {
    XDG_RUNTIME_DIR=$PWD QT_QPA_PLATFORM=offscreen tmxrasterizer --hide-layer ends "$1" drawn.png
    pngtopnm drawn.png | ppmtopgm | pamscale -reduce "$2" 2>/dev/null | pamthreshold -simple | pamtable | tr ' 01' ',10'
}

@test "jq finds each maze's cells, passages and route" {
    assorted_mazes >all.maze
    run -1 maze-export --solve -o all.jsonl all.maze
    same "$(jq '.passages | length' all.jsonl | xargs)" "$(figure passages all.maze)"
    same "$(jq -r 'if .route then .route | map(join(",")) | join(" ") else "-" end' all.jsonl)" "$(maze-solve --cells all.maze)"
    same "$(jq 'select(.grid != "polar") | .width * .height - (.absent | length)' all.jsonl | xargs)" \
        "$(maze-pick all.maze | maze-stat | awk -F '\t' 'NR > 1 && $3 != "polar" { print $9 }' | xargs)"
    # Each move of each route is one of the passages.
    jq -es 'all(.[] | select(.route); (.passages | map(sort)) as $open | .route as $route
        | all(range(1; $route | length); [$route[. - 1], $route[.]] | sort | IN($open[])))' all.jsonl
}

@test "jq reads names and seeds exactly" {
    same "$(maze-gen -s 18446744073709551615 --name "$TRICKY" | maze-export -f jsonl | jq -r '.seed, .name')" \
        "$(lines_of 18446744073709551615 "$TRICKY")"
}

@test "Graphviz counts the same cells, passages and regions" {
    assorted_mazes >all.maze
    same "$(maze-export -f dot all.maze | gc -nec | awk '$4 == "maze" { print $1, $2, $3 }')" "$(oracle <all.maze | cut -f 1-3 | tr '\t' ' ')"
}

@test "Graphviz keeps the cells in their places" {
    maze-gen 4 3 -s 1 | maze-export -f dot | dot -Tplain | tr -d '"' >layout
    same "$(awk '$1 == "node" { if (!seen++) { x = $3; y = $4 } printf "%.0f,%.0f\n", 2 * ($3 - x), 2 * (y - $4) + 0.01 }' layout)" \
        "$(awk '$1 == "node" { print $2 }' layout)"
}

@test "a name stays text in Graphviz" {
    same "$(maze-gen 2 2 -s 1 --name '"q" \ \N <b>&amp; é' | maze-export -f dot | dot -Tsvg |
        xmllint --nonet --xpath 'string(//*[local-name()="text"])' -)" '"q" \ \N <b>&amp; é'
}

@test "Netpbm sees the tiles of the csv" {
    maze-gen 13 9 -s 1 --shape heart >a.maze
    same "$(maze-export -f pbm a.maze | pamtable | tr ' 01' ',10')" "$(maze-export -f csv a.maze)"
}

@test "Tiled draws the walls, from the picture beside the map or the tiles inside it" {
    maze-gen 13 9 -s 1 --shape ring --name "$TRICKY" >a.maze
    maze-export a.maze -o a.tmx
    maze-export a.maze -f tmx >b.tmx
    for map in a.tmx b.tmx; do
        xmllint --noout $map
        same "$(tiled_tiles $map 16)" "$(maze-export -f csv a.maze)"
    done
}

@test "Tiled's JSON export keeps a picture that exists, with the figures that we wrote" {
    mkdir levels
    ppmmake navy 96 48 | pnmtopng >levels/own.png
    maze-gen -s 1 | maze-export -o levels/plain.tmx
    maze-gen -s 1 | maze-export -o levels/own.tmx --tileset own.png
    for map in levels/{plain,own}; do
        XDG_RUNTIME_DIR=$PWD QT_QPA_PLATFORM=offscreen HOME=$PWD tiled --export-map json "$map.tmx" "$map.json"
        pngcheck -q "levels/$(jq -r '.tilesets[0].image' "$map.json")"
        same "$(jq -r '.tilesets[0] | "\(.tilecount) \(.columns) \(.imagewidth) \(.imageheight)"' "$map.json")" \
            "$(xmllint --xpath 'concat(//@tilecount, " ", //@columns, " ", //image/@width, " ", //image/@height)' "$map.tmx")"
    done
}

@test "Tiled draws a game's own tiles, and the ends are objects" {
    pnmcat -lr <(ppmmake navy 8 8) <(ppmmake yellow 8 8) | pnmtopng >'my <tiles>.png'
    maze-gen 6 5 -s 1 >a.maze
    maze-export a.maze -o a.tmx --tileset 'my <tiles>.png' --tile-size 8
    same "$(tiled_tiles a.tmx 8)" "$(maze-export -f csv a.maze)"
    same "$(xmllint --xpath 'concat(//object[@type="start"]/@x, " ", //object[@type="goal"]/@x, " ", //object[@type="goal"]/@y)' a.tmx)" '8 88 72'
}

@test "OpenSCAD makes one closed solid of the right size, on every grid" {
    for options in 'hex 5 4' 'triangle 8 4' 'polar 3' 'square 7 7 --shape ring --braid 100' 'square 4 3'; do
        read -ra words <<<"$options"
        maze-gen -g "${words[@]}" -s 1 | maze-export -o a.scad
        openscad -q --hardwarnings -D cell_size=8 -D wall_thickness=1 -D wall_height=5 -D base_thickness=3 -o a.stl a.scad
        report=$(admesh a.stl | xargs)
        for fact in 'Number of parts : 1 ' 'Total disconnected facets : 0 0 ' 'Backwards edges : 0 ' 'Max Z = 8.0'; do has "$report" "$fact"; done
    done
    # The base, and 18 of the 20 walls of any perfect 4 by 3 maze: all but those at its openings.
    awk '{ sub(/.*Volume : /, ""); exit ($1 - 34 * 26 * 3 - (18 * 8 + 2) * 5) ^ 2 > 0.1 }' <<<"$report"
}

@test "OpenSCAD's outlines are the maze's walls, not mirrored" {
    for options in 'square 7 5' 'hex 7 5' 'triangle 9 5' 'polar 4'; do
        read -ra words <<<"$options"
        maze-gen -g "${words[@]}" -s 1 | tee a.maze | maze-export -o a.scad
        openscad -q -D flat=true -D wall_thickness=1 -o a.svg a.scad
        sed 's/stroke="black" fill="lightgray"/fill="blue"/' a.svg | rsvg-convert -b white -z 2 | pngtopnm | pnmpad -white -left 9 -right 9 -top 9 -bottom 9 >a.ppm
        same "$(pixels a.ppm <a.maze)" 0
    done
}

@test "NumPy loads the tiles that text shows, mapped or not, and padded with wall" {
    { maze-gen 6 4 -s 1 -n 3 --braid 50 && maze-gen 9 5 -a obstacles -s 1 --density 10; } >a.maze
    maze-export a.maze --solve --pad 13x9 --legend route=255 -o a.npy
    /usr/bin/python3 >got <<'END'
import numpy as np
tiles = np.load("a.npy")
assert tiles.shape == (4, 9, 13) and tiles.dtype == np.uint8
assert (tiles == np.load("a.npy", mmap_mode="r")).all()
assert (tiles[3, 5:] == 1).all() and (tiles[3, :, 9:] == 1).all()
signs = {0: " ", 1: "#", 2: "S", 3: "G", 255: "*"}
print("\n\n".join("\n".join("".join(map(signs.get, row)) for row in maze) for maze in [*tiles[:3], tiles[3, :5, :9]]))
END
    maze-export a.maze --solve -f text | cmp - got
}

@test "a PNG of tiles has the fewest bits a pixel, and the same tiles as a PBM at any width" {
    for recipe in '5 2' '2 9' '3 2' '4 3' '700 500' '600 600 --shape heart'; do
        read -ra words <<<"$recipe"
        maze-gen "${words[@]}" -s 1 >a.maze
        maze-export a.maze -o plain.png
        maze-export a.maze -o solved.png --solve
        has "$(pngcheck plain.png)" '2-bit palette'
        has "$(pngcheck solved.png)" '4-bit palette'
        maze-export a.maze -f pbm | pnmtoplainpnm >want
        for file in plain.png solved.png; do
            pngtopnm $file | ppmtopgm | pgmtopbm -threshold -value 0.01 | pnmtoplainpnm | cmp - want
        done
    done
}

@test "a PNG and a PBM of tiles have their exact colors" {
    maze-gen 6 4 -s 1 >a.maze
    same "$(maze-export a.maze -f png --solve | pngtopnm | pamtable | tr -d ' ' |
        sed 's/255255255/ /g; s/02550/S/g; s/25500/G/g; s/00255/*/g; s/000/#/g; s/|//g')" "$(maze-export a.maze -f text --solve)"
    same "$(maze-export a.maze -f pbm --solve --legend wall=0,floor=0,route=1 | pnmtoplainpnm | tail -n +3 | tr -cd 1 | wc -c)" \
        $((2 * $(figure steps a.maze) - 1))
}

@test "Tiled reads a route as a line from the start to the goal" {
    maze-gen 2 2 -s 1 | maze-export --solve -o a.tmx
    QT_QPA_PLATFORM=offscreen tiled --export-map json a.tmx a.json
    same "$(jq -c '.layers[1].objects[2] | [.name, .x + .polyline[].x, .y + .polyline[].y]' a.json)" '["route",24,56,56,24,24,56]'
}

@test "Tiled finds the same map in tmj as in tmx, and writes the JSON that we do" {
    export XDG_RUNTIME_DIR=$PWD QT_QPA_PLATFORM=offscreen HOME=$PWD
    maze-gen 12 9 -a dungeon -s 1 --name 'a "b" \ <c> & é' >a.maze
    for format in tmx tmj; do
        maze-export a.maze --solve -o a.$format
        tiled --export-map tmx a.$format from-$format.tmx
    done
    same "$(cat from-tmj.tmx)" "$(cat from-tmx.tmx)"
    has "$(cat from-tmj.tmx)" '="doorway"'
    tiled --export-map json a.tmx theirs.json
    # Tiled sorts the properties, and its release 1.9 alone says "class" for "type".
    tidy='del(.version, .tiledversion, .compressionlevel) | .properties |= sort_by(.name)'
    same "$(jq -S "$tidy" a.tmj)" "$(sed 's/"class":/"type":/' theirs.json | jq -S "$tidy")"
    same "$(tiled_tiles a.tmj 16)" "$(maze-export -f csv a.maze)"
}

@test "jq finds a user's text in a tmj map as it was given" {
    maze-gen -s 1 --name "$TRICKY" | maze-export -o a.tmj
    same "$(jq -r '.properties[] | select(.name == "name").value' a.tmj)" "$TRICKY"
    mv maze-tiles-16.png 'my "tiles".png'
    same "$(lines_of 'maze1 square 1 1' 3 | maze-export -f tmj --tileset 'my "tiles".png' | jq -r '.tilesets[0].image')" 'my "tiles".png'
}
