#!/usr/bin/env bats
# Each algorithm must be the one that it is named for. Seeds are fixed, so no test is a gamble.
load lib/common

# chi_square KINDS: of the mazes on stdin, in standard deviations above its mean.
chi_square() {
    awk -v kinds="$1" '
        /^maze1/ { if (total++) count[maze]++; maze = ""; next }
        { maze = maze $0 }
        END {
            count[maze]++
            expected = total / kinds
            for (maze in count) { sum += (count[maze] - expected) ^ 2 / expected; seen++ }
            sum += (kinds - seen) * expected
            print (seen > kinds ? 999999 : int((sum - (kinds - 1)) / sqrt(2 * (kinds - 1))))
        }'
}

# How far the commonest direction of a dead end exceeds the rarest, in thousandths of all.
lean() {
    oracle facing | awk '{ count[$1] += $2; total += $2 }
        END {
            least = total
            for (side in count) { if (count[side] > most) most = count[side]; if (count[side] < least) least = count[side] }
            print int(1000 * (most - least) / total)
        }'
}

@test "every algorithm makes perfect mazes, from 2 by 2 up" {
    for algorithm in "${ALGORITHMS[@]}"; do
        for width in 2 3 4 7 32 33 64 65 130; do
            for height in 2 3 5 16; do maze-gen $width $height -a "$algorithm" -s $width -n 4; done
        done | all_perfect
        maze-gen 2 300 -a "$algorithm" -s 1 | all_perfect
    done
}

@test "the graph algorithms make perfect mazes on every grid and shape" {
    for algorithm in "${GRAPH_ALGORITHMS[@]}"; do
        for grid in square hex triangle octagon weave; do
            for width in 2 3 4 9; do
                for height in 2 3 8; do maze-gen -g $grid $width $height -a "$algorithm" -s 1 -n 3; done
            done
            for shape in ring heart star; do maze-gen -g $grid 31 24 --shape $shape -a "$algorithm" -s 1 -n 3; done
        done | all_perfect
        for rings in 2 3 4 5 7 8 13 26; do maze-gen -g polar $rings -a "$algorithm" -s 1 -n 3; done | all_perfect
    done
}

@test "wilson and aldous-broder are uniform over the 192 mazes of 3 by 3, and the backtracker is not" {
    same "$(maze-gen 3 3 -s 1 | oracle trees)" 192
    [ "$(maze-gen 3 3 -s 1 -n 40000 -a wilson | chi_square 192)" -lt 3 ]
    [ "$(maze-gen 3 3 -s 1 -n 40000 -a aldous-broder | chi_square 192)" -lt 3 ]
    [ "$(maze-gen 3 3 -s 1 -n 40000 -a backtracker | chi_square 192)" -gt 100 ]
    [ "$(maze-gen 3 3 -s 1 -n 40000 -a kruskal | chi_square 192)" -gt 10 ]
}

@test "the random walks are uniform over Kirchhoff's count of trees, on every grid" {
    lines_of '###.' '####' '.##.' >mask.txt
    for grid in 'hex 3 2' 'triangle 5 3' 'polar 2' 'square --mask mask.txt' 'cylinder 3 2' 'octagon 3 2'; do
        read -ra size <<<"$grid"
        trees=$(maze-gen -g "${size[@]}" -s 1 | oracle trees)
        [ "$trees" -gt 40 ]
        for algorithm in wilson aldous-broder; do
            maze-gen -g "${size[@]}" -s 1 -n $((trees * 60)) -a $algorithm >sample.maze
            same "$(maze-pick --unique sample.maze | grep -c maze1)" "$trees"
            [ "$(chi_square "$trees" <sample.maze)" -lt 3 ]
        done
    done
}

@test "each algorithm has its known share of dead ends" {
    while read -r algorithm least most; do
        share=$(($(maze-gen 400 400 -s 1 -a "$algorithm" | oracle | cut -f 6) / 160))
        ((share >= least && share <= most)) || same "$algorithm $share" "$least to $most thousandths"
    done <<'END'
backtracker 95 105
hunt-and-kill 90 105
growing-tree 165 190
binary-tree 245 255
division 260 280
sidewinder 268 282
wilson 290 300
aldous-broder 290 300
eller 288 302
kruskal 301 311
prim 300 370
END
}

@test "algorithms that should have no lean have none, and the test can see one" {
    for algorithm in kruskal prim wilson aldous-broder growing-tree division; do
        # Those that grow from one cell lean away from it, so it takes many small mazes to even out.
        result=$(maze-gen 24 24 -s 1 -n 2500 -a $algorithm | lean)
        ((result < 15)) || same "$algorithm $result" 'under 15'
    done
    [ "$(maze-gen 500 500 -s 1 -n 4 -a backtracker | lean)" -lt 15 ]
    [ "$(maze-gen 300 600 -s 1 -a kruskal | lean)" -lt 15 ]
    [ "$(maze-gen 24 24 -s 1 -n 50 -a binary-tree | lean)" -gt 300 ]
    [ "$(maze-gen 24 24 -s 1 -n 50 -a sidewinder | lean)" -gt 100 ]
}

@test "the backtracker's first cell is always a dead end, as maze-gen(1) warns, and wilson's is not" {
    first_cells() { maze-gen 9 9 -s 1 -n 500 -a "$1" | awk 'NR % 10 == 2 { print substr($0, 1, 1) }' | sort -u | xargs; }
    same "$(first_cells backtracker)" '1 2'
    same "$(first_cells wilson)" '0 1 2'
}

@test "kruskal in bands carves what textbook kruskal does" {
    for size in '9 7' '300 700' '2000 200' '2 100000' '256 257'; do
        read -r width height <<<"$size"
        maze-gen "$width" "$height" -s 5 -a kruskal | rows | cmp - <(plain_kruskal "$width" "$height" 5)
    done
    maze-gen -g polar 200 -s 1 -a kruskal | maze-check -q
    maze-gen -g hex 500 400 --shape ring -s 1 -a kruskal | all_perfect
}

@test "an algorithm that needs a rectangle names those that do not" {
    others='choose from backtracker, kruskal, prim, wilson, aldous-broder, hunt-and-kill, growing-tree'
    for algorithm in eller division sidewinder binary-tree; do
        refuses 1 "$algorithm needs a full rectangle of square cells: $others" maze-gen -a $algorithm -g hex
        refuses 1 "$others" maze-gen -a $algorithm --shape heart
        refuses 1 "$others" maze-gen -a $algorithm --mask "$SAMPLES/mask.txt"
    done
}

@test "the random walks refuse a side over 50,000" {
    refuses 1 'wilson is too slow on a side over 50000: choose from backtracker, kruskal, prim, eller' maze-gen 2 50001 -a wilson
    refuses 1 'too slow' maze-gen 50001 2 -a aldous-broder
}

@test "each grid's neighbours are mutual, share an edge, and have one owner for each wall" {
    run -0 grid_check
    same "$(awk '$2 > 5000 { print $1 }' <<<"$output" | xargs)" 'square hex triangle polar octagon weave cylinder torus floors'
}

@test "a polar maze takes one number, and runs from the rim to the centre" {
    same "$(maze-gen -g polar 7 -s 1 | awk 'NR == 1 { print $3, $4, $5, $6; next } { print length($0) }' | xargs)" \
        '48 7 start=0,0,OUT goal=0,6 48 24 24 24 12 6 1'
    refuses 1 'a polar maze takes one number' maze-gen -g polar 5 5
    refuses 1 'RINGS must be' maze-gen -g polar 1
    refuses 1 'too large to hold whole' maze-gen -g polar 1000000
    refuses 1 'takes no --mask or --shape' maze-gen -g polar --shape heart
    refuses 1 'has no corners' maze-gen -g polar --ends corners
    # One triangle wide, a column would fall into pairs.
    refuses 1 'WIDTH must be' maze-gen -g triangle 1 5
}

@test "obstacles has exactly its share of wall, evenly spread, and floor at its ends" {
    maze-gen 10 10 -a obstacles -s 1 -n 2000 >a.maze
    same "$(figure cells a.maze | tr ' ' '\n' | sort -u)" 70
    # Each tile is wall 600 times, give or take 20.
    rows <a.maze | awk '{ for (x = 1; x <= 10; x++) walls[NR % 10, x] += substr($0, x, 1) == "." }
        END { for (tile in walls) if (walls[tile] < 520 || walls[tile] > 680) exit 1 }'
    has "$(head -n 1 a.maze)" 'algorithm=obstacles seed=1 tiles=1'
    same "$(maze-gen 4 2 -a obstacles -s 1 --density 100 --ends corners | maze-export -f text | xargs)" 'S### ###G'
    same "$(maze-gen 5 4 -a obstacles -s 1 --density 0 | figure loops)" 12
    refuses 1 'pipe it to maze-edit --ends longest' maze-gen -a obstacles --ends longest
    refuses 1 '--density does not apply to backtracker' maze-gen --density 5
}

@test "percolation keeps each wall by chance, on every grid" {
    for size in 'square 60 60' 'hex 60 60' 'triangle 60 60 --shape ring' 'polar 35'; do
        read -ra words <<<"$size"
        passages() { maze-gen -g "${words[@]}" -a percolation -s 1 "$@" | oracle | cut -f 2; }
        all=$(passages --density 0)
        same "$size $(passages --density 100) $(((10 * $(passages) + all / 2) / all)) $(((10 * $(passages --density 80) + all / 2) / all))" "$size 0 5 2"
    done
    maze-gen 9 9 -a percolation -s 1 -n 200 >a.maze
    solvable=$(maze-pick steps=1.. a.maze | grep -c maze1)
    [ "$solvable" -gt 30 ]
    [ "$solvable" -lt 170 ]
    maze-gen 9 9 -a percolation -s 1 -n 200 --ends longest | maze-check -q --require solvable
}

@test "a watcher hears each passage of the maze once, in the algorithm's own order" {
    in_pairs() { awk '{ print ($1 < $2 ? $1 " " $2 : $2 " " $1) }' | sort; }
    # How many passages touch none that came before.
    fresh_starts() { carving_order "$1" | awk '!($1 in seen) && !($2 in seen) { n++ } { seen[$1]; seen[$2] } END { print n }'; }
    for algorithm in "${ALGORITHMS[@]}" puzzle; do
        same "$(carving_order "$algorithm" | in_pairs)" \
            "$(maze-gen 9 7 -s 1 -a "$algorithm" | maze-export -f dot | awk -F '"' '/--/ { print $2, $4 }' | in_pairs)"
    done
    for algorithm in backtracker prim aldous-broder hunt-and-kill growing-tree; do same "$(fresh_starts $algorithm)" 1; done
    [ "$(fresh_starts kruskal)" -gt 9 ]
    same "$(carving_order backtracker | awk 'NR == 1 { print $1 } NR > 1 && NR < 6 && $1 != last { print "a leap" } { last = $2 }')" 0,0
    carving_order sidewinder | cut -c 3 | sort -c
}
