#!/usr/bin/env bats
# The doorways of rooms in maps for Tiled, and the JSON form of such a map.
load lib/common

# Prints x, y, width and height in tiles for each object of a type, in a map with tiles of 1 pixel.
objects() {
    grep "type\"*[=:]\"$1\"" | tr -c '0-9\n' ' ' | awk '{ print $2, $3, $4, $5 }'
}

doorways() {
    maze-export -f "$1" --tile-size 1 | objects doorway
}

# Finds the doorways anew from the tiles and the rooms, as a list of their tiles.
tiles_round_rooms() {
    { maze-export -f csv "$1" && maze-export -f tmx --tile-size 1 "$1" | objects room; } | awk -F '[, ]' '
        function look(x, y) { if ((x, y) in floor) print x, y }
        /,/ { for (x = 1; x <= NF; x++) if ($x == 0) floor[x - 1, NR - 1]; next }
        {
            for (x = $1; x < $1 + $3; x++) { look(x, $2 - 1); look(x, $2 + $4) }
            for (y = $2; y < $2 + $4; y++) { look($1 - 1, y); look($1 + $3, y) }
        }' | sort -u
}

@test "each opening of a room is a doorway, in both formats" {
    lines_of 'maze1 square 3 2 start=0,0,N room=0,0,2,2' 001 233 >a.maze
    for format in tmx tmj; do
        same "$(doorways $format <a.maze)" $'1 0 1 1\n4 1 1 1'
        same "$(maze-edit --to-tiles --corridor 3 --wall 2 a.maze | doorways $format)" $'2 1 3 1\n10 2 1 3'
    done
}

@test "an opening two cells wide is one doorway, and two rooms share the one between them" {
    same "$(lines_of 'maze1 square 3 2 room=0,0,2,2' 001 223 | doorways tmx)" '4 1 1 3'
    same "$(lines_of 'maze1 square 4 2 room=0,0,2,2 room=2,0,2,2' 0001 2323 | doorways tmx)" '4 1 1 1'
}

@test "a room that fills a map of tiles has no doorway" {
    same "$(lines_of 'maze1 square 2 2 tiles=1 room=0,0,2,2' 01 23 | doorways tmj)" ''
}

@test "doorways cover the ways into the rooms, once each, after any edit" {
    for seed in 1 2 3; do
        for edit in '--rotate 90' '--flip vertical' --mirror '--sparse 60' '--braid 100' --to-tiles \
            '--mirror --sparse 30 --to-tiles --corridor 3 --wall 2'; do
            read -ra words <<<"$edit"
            maze-gen 16 12 -a dungeon -s $seed | maze-edit -s 1 "${words[@]}" >a.maze
            doorways tmj <a.maze >found
            [ -s found ]
            same "$(awk '{ for (i = 0; i < $3 * $4; i++) print $1 + i % $3, $2 + int(i / $3) }' found | sort)" \
                "$(tiles_round_rooms a.maze)"
        done
    done
}

@test "wide corridors make doorways wider, and no more of them" {
    maze-gen 16 12 -a dungeon -s 1 >a.maze
    same "$(maze-edit --to-tiles --corridor 3 a.maze | doorways tmx | awk '{ print $3 * $4 }')" \
        "$(doorways tmx <a.maze | awk '{ print 3 }')"
}

@test "a tmj map gets the picture of its tiles beside it, and only names it on standard output" {
    has "$(maze-gen -s 1 | maze-export -f tmj --tile-size 8)" '"image":"maze-tiles-8.png","imagewidth":16,"imageheight":8,'
    [ ! -e maze-tiles-8.png ]
    maze-gen -s 1 | maze-export -o a.tmj --tile-size 8
    [ -s maze-tiles-8.png ]
    same "$(cat a.tmj)" "$(maze-gen -s 1 | maze-export -f tmj --tile-size 8)"
}

@test "a tile's number loses the zeros in front, which JSON forbids" {
    same "$(lines_of 'maze1 square 1 1' 3 | maze-export -f tmj --legend wall=002,floor=00 | grep '^[0-9]' | xargs)" '2,2,2, 2,0,2, 2,2,2'
}
