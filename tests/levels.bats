#!/usr/bin/env bats
# Dungeons, mirrored levels and contest mazes.
load lib/common

rooms() {
    grep -o 'room=[^ ]*' | tr '=,' '  ' | cut -d ' ' -f 2-
}

# For each maze of squares on stdin, a line for each room: the walls inside it, its doors, and how
# many ends it holds. It fails if two rooms touch, unless it is given an argument.
survey_rooms() {
    awk -v may_touch=$# '
        function wall(x, y, bit) { return substr(row[y], x + 1, 1) == "." || int(substr(row[y], x + 1, 1) / bit) % 2 }
        function report(   i, j, r, s, x, y, inside, doors, ends) {
            for (i = 1; i <= count; i++) {
                split(room[i], r, ",")
                for (j = 1; j < i && !may_touch; j++) {
                    split(room[j], s, ",")
                    if (r[1] <= s[1] + s[3] && s[1] <= r[1] + r[3] && r[2] <= s[2] + s[4] && s[2] <= r[2] + r[4]) exit 1
                }
                inside = doors = ends = 0
                for (y = r[2]; y < r[2] + r[4]; y++) for (x = r[1]; x < r[1] + r[3]; x++) {
                    if (x + 1 < r[1] + r[3]) inside += wall(x, y, 1); else doors += !wall(x, y, 1)
                    if (y + 1 < r[2] + r[4]) inside += wall(x, y, 2); else doors += !wall(x, y, 2)
                    doors += (x == r[1] && x > 0 && !wall(x - 1, y, 1)) + (y == r[2] && y > 0 && !wall(x, y - 1, 2))
                    ends += (x "," y) in end
                }
                print inside, doors, ends
            }
        }
        /^maze1/ {
            report(); count = rows = 0; split("", end)
            for (i = 5; i <= NF; i++) { split($i, key, "="); if (key[1] == "room") room[++count] = key[2]; if (key[1] ~ /start|goal/) end[key[2]] }
            next
        }
        { row[rows++] = $0 }
        END { report() }'
}

@test "a dungeon is connected, with open rooms that keep apart and have a few doors" {
    for size in '20 10' '9 9' '7 40' '60 40'; do
        read -ra words <<<"$size"
        maze-gen "${words[@]}" -a dungeon -s 1 -n 50
    done >a.maze
    same "$(oracle <a.maze | cut -f 3 | sort -u)" 1
    survey_rooms <a.maze >surveyed
    same "$(awk '$1 > 0 || $2 < 1 || $2 > 4 || $3 > 1' surveyed)" ''
    same "$(awk '{ ends += $3 } END { print ends }' surveyed)" 400
    for size in 2 3 4 5; do maze-gen $size 2 -a dungeon -s 1 -n 9; done | maze-check -q --require connected
}

@test "the ends of a dungeon are much farther apart than two cells by chance" {
    mean_steps() { maze-gen 40 30 -a dungeon -s 1 -n 200 "$@" | maze-stat --summary | awk '$1 == "steps" { print int($4) }'; }
    [ $((2 * $(mean_steps))) -gt $((3 * $(mean_steps --ends anywhere))) ]
}

@test "as many rooms are placed as the refusal says can be" {
    refuses 1 '99 rooms of 3 by 3 or more cannot fit: at most 15 can' maze-gen 20 11 -a dungeon --rooms 99 --room-size 3..5
    refuses 1 'at most 0 can' maze-gen 20 11 -a dungeon --room-size 12
    for count in 1 7 14 15; do
        maze-gen 20 11 -a dungeon --rooms $count --room-size 3..5 -s 1 -n 40 >a.maze
        maze-check -q --require connected a.maze
        survey_rooms <a.maze >surveyed
        same "$(grep -c '^0 ' surveyed) $(rooms <a.maze | awk '$3 < 3 || $3 > 5 || $4 < 3 || $4 > 5')" "$((40 * count)) "
    done
    for size in 1 5..3 3.. x; do refuses 1 '--room-size must be' maze-gen -a dungeon --room-size $size; done
    refuses 1 'need -a dungeon' maze-gen --rooms 3
    refuses 1 'dungeon needs a full rectangle' maze-gen -a dungeon -g hex
    maze-gen 1500 1500 -a dungeon -s 1 | maze-check -q --require connected
}

@test "maze-edit keeps the rooms true" {
    maze-gen 21 13 -a dungeon -s 1 --rooms 4 | sed '1s/$/ room=kitchen/' >a.maze
    for options in '--rotate 90' '--flip vertical' '--sparse 100' '--mirror --rotate 270' '--to-tiles' '--to-tiles --corridor 2 --wall 3'; do
        read -ra words <<<"$options"
        maze-edit a.maze -s 1 "${words[@]}" >edited.maze
        has "$(cat edited.maze)" room=kitchen
        sed 's/ room=kitchen//' edited.maze | survey_rooms may_touch >surveyed
        same "$options $(cut -d ' ' -f 1 surveyed | sort -u) $(awk '$2 > 9' surveyed)" "$options 0 "
    done
    same "$(maze-edit a.maze --mirror | rooms | grep -c ' ')" 8
    same "$(maze-edit --to-tiles --corridor 2 <(lines_of 'maze1 square 3 2 room=1,0,2,2' 101 223) | rooms)" '4 1 5 5'
}

@test "a room is open floor as tiles, and an object in JSON" {
    lines_of 'maze1 square 3 2 room=1,0,2,2 room=2,0,2,2' 101 223 >a.maze
    same "$(maze-export -f text --legend floor=. a.maze | xargs)" '####### #.#...# #.#...# #.....# #######'
    same "$(maze-render -f blocks a.maze | sed -n 3p)" '██  ██      ██'
    has "$(maze-export -f jsonl a.maze)" '"other":[["room","2,0,2,2"]],"rooms":[{"x":1,"y":0,"width":2,"height":2}],'
    has "$(maze-export -f tmx a.maze)" '<object id="1" name="room" type="room" x="48" y="16" width="48" height="48"/>'
}

@test "a mirrored maze is the same from both ends, and as sound as it was" {
    for options in '9 7' '9 7 --shape diamond' '12 9 --ends random' '9 9 --ends anywhere --shape star'; do
        read -ra words <<<"$options"
        maze-gen "${words[@]}" -s 1 -n 9 | maze-edit --mirror >a.maze
        all_perfect <a.maze
        same "$(maze-edit --flip horizontal a.maze | maze-export -f text | tr SG GS)" "$(maze-export -f text a.maze)"
    done
    same "$(maze-gen 9 7 -s 1 | maze-edit --mirror | figure steps)" $((2 * $(maze-gen 9 7 -s 1 | figure steps) + 1))
    same "$(lines_of 'maze1 square 3 1 start=0,0,W door=1,0,E' 23. | maze-edit --mirror | xargs)" \
        'maze1 square 6 1 start=0,0,W goal=5,0,E edited=1 222223'
    maze-gen 5 4 -s 1 | maze-edit --to-tiles | maze-edit --mirror | maze-check -q --require connected
    refuses 1 '--mirror needs a square maze' maze-edit --mirror "$GOLDEN/hex-7x4-seed1.maze"
}

@test "a mirrored map of tiles is still a map, and exports tile for tile" {
    # In each of these, floor lies along the seam or beside the passage that joins the halves.
    lines_of 'maze1 square 2 2 start=0,0 goal=1,1 tiles=1' 01 23 >open.maze
    maze-gen 6 4 -s 1 -a obstacles --density 20 >obstacles.maze
    maze-gen 4 3 -s 1 --start 0,0,W --goal 3,1,E | maze-edit --to-tiles --corridor 3 >wide.maze
    for map in open.maze obstacles.maze wide.maze; do
        maze-edit --mirror $map >mirrored.maze
        same "$(maze-export -f csv mirrored.maze | tr -d ,)" "$(rows <mirrored.maze | tr '0123.' 00001)"
    done
}

# Whether the rules hold for the drawing on stdin, judged from its text alone.
obeys_the_rules() {
    awk '
        function shut(x, y) { return substr(line[y], x + 1, 1) != " " }
        { line[NR - 1] = $0 }
        END {
            split("0 1 0 -1", dx); split("-1 0 1 0", dy)
            middle_x = (length($0) - 1) / 2; middle_y = (NR - 1) / 2
            for (y = 2; y < NR - 1; y += 2) for (x = 4; x < length($0) - 1; x += 4)
                if ((shut(x - 2, y) || shut(x + 2, y) || shut(x, y - 1) || shut(x, y + 1)) == (x == middle_x && y == middle_y)) exit 1
            for (i = -1; i <= 1; i += 2) for (j = -1; j <= 1; j += 2)
                ways += !shut(middle_x + 2 * i, middle_y + 2 * j) + !shut(middle_x + 4 * i, middle_y + j)
            if (ways != 1 || !shut(4, NR - 2) || shut(2, NR - 3)) exit 1
            for (hand = 1; hand <= 3; hand += 2) {
                x = 2; y = NR - 2; heading = 0
                for (step = 0; step < 2000; step++) {
                    for (heading = (heading + hand) % 4; shut(x + 2 * dx[heading + 1], y + dy[heading + 1]);) heading = (heading + 4 - hand) % 4
                    x += 4 * dx[heading + 1]; y += 2 * dy[heading + 1]
                    if (substr(line[y], x + 1, 1) == "G") exit 1
                }
            }
        }'
}

@test "every micromouse maze keeps the rules" {
    same "$(maze-gen -a micromouse -s 1 | head -n 1 | cut -d ' ' -f 3-9)" '16 16 start=0,15 goal=7,7 goal=8,7 goal=8,8 goal=7,8'
    for size in '16 16' '6 6' '8 20'; do
        read -ra words <<<"$size"
        maze-gen -a micromouse "${words[@]}" -s 1 -n 2000 | maze-check -q --require micromouse
        maze-gen -a micromouse "${words[@]}" -s 2 -n 20 | tee a.maze | maze-export -f micromouse -o %d.txt
        for file in *.txt; do obeys_the_rules <"$file"; done
        same "$(oracle <a.maze | cut -f 3 | sort -u)" 1
    done
    run -1 obeys_the_rules < <(maze-gen 16 16 -s 1 --start 0,15 --goal 7,7 | maze-export -f micromouse)
    refuses 1 'an even width and height of 6 or more' maze-gen -a micromouse 15 16
    refuses 1 'an even width and height of 6 or more' maze-gen -a micromouse 4 4
    refuses 1 'leave no choice of ends' maze-gen -a micromouse --braid 9
}

@test "a broken rule is named, with its place" {
    maze-gen -a micromouse 6 6 -s 1 | sed '1s/ start.*//' >legal.maze
    maze-check -q --require micromouse legal.maze
    broken() {
        run -1 maze-check --require micromouse <(sed "$1" legal.maze)
        has "$output" "not micromouse: $2"
    }
    broken '1s/$/ door=0,0,N/' 'the outer wall must be closed, and is open at cell 0,0'
    broken '1s/$/ start=1,1/' 'the start must be at the bottom left, not at 1,1'
    broken '1s/$/ goal=1,2/' 'the goal must be the four center cells, not 1,2'
    broken '2s/^./3/' 'every cell must be reachable, and'
    broken '7s/^./2/' 'the start, cell 0,5, must have three walls and open north'
    broken '2s/./1/1' 'a robot that follows the left wall must not arrive, and reaches 3,3 in 17 moves'
    broken '3s/./0/1' 'every post must touch a wall, and that at the lower right of cell 0,0 does not'
    broken '4s/./0/2' 'the four center cells, from 2,2, must have one way in, not 2'
    broken '4s/./1/3' 'the four center cells, from 2,2, must have no wall between them'
    run -1 maze-check --require micromouse <(maze-gen 7 6 -s 1)
    has "$output" 'an even width and height'
}
