#!/usr/bin/env bats
# A guess about the symbols of a text stands only if a route confirms it, and advice must work.
# shellcheck disable=SC2154 # bats sets stderr
load lib/common
load lib/rows
load lib/drawings

@test "guessed ends are refused if no route joins them, and a legend settles it" {
    rows='{0,1,0,0},/{0,0,0,1},/{2,0,1,3}'
    refuses 1 "no route joins the ends if the symbols mean 'start=2,goal=3'" imported "$rows"
    has "$stderr" --legend
    reads "$rows" '4 3 start=0,2 goal=3,2 tiles=1' --legend start=2,goal=3
    for rows in '+-+-+/|p|q|/+-+-+' '#####/#p#q#/#####' ' _ _/|p| |/|_|_q' '#####/#S#q#/#####'; do
        refuses 1 'no route joins the ends' imported "$rows"
        has "$(imported "$rows" --legend start=p,goal=q)" goal=
    done
}

@test "a map with a guessed wall or floor is refused if no route joins its ends" {
    for rows in 'XXXXXX/XS XGX/XXXXXX' '#######/#SOO#G#/#OO####/#######' 'S-#-/--#G' 'X,X,X,X,X,X/X,S,.,X,G,X/X,X,X,X,X,X'; do
        refuses 1 'no route joins the ends' imported "$rows"
        has "$(imported "$rows" --legend wall=X,floor=O,floor=-)" tiles=1
    done
}

@test "an open field is not read inside out because its floor looks like a wall" {
    rows='***#****/********/**----**/********/***$****'
    refuses 1 "no route joins the ends if the symbols mean 'wall=*,start=#,floor=-,goal=\$'" imported "$rows"
    reads "$rows" '8 5 start=3,0 goal=3,4 tiles=1' --legend 'wall=-,floor=*,start=#,goal=$'
}

@test "a lattice, and a map in the usual symbols, need no route" {
    for rows in '#####/#S#G#/#####' 'XXXXX/XSXGX/XXXXX' 'XXXXXXX/XSOOXGX/XXXXXXX' '######/#S #G#/######' 'S.#./..#G'; do
        imported "$rows" >a.maze
        same "$(figure steps a.maze)" -
    done
}

@test "a map with a guessed wall and no ends is confirmed by its outer wall" {
    reads 'xxxxxx/x  x x/xxxxxx' '6 3 tiles=1'
}

@test "a dungeon or a map with wall and floor swapped is refused, and --invert reads it" {
    for seed in 1 2 3 4 5 6 7 8; do
        for ends in corners anywhere; do
            maze-gen 9 7 -s $seed -a dungeon --ends $ends >a.maze
            maze-export -f text --legend floor=. a.maze >lattice.txt
            sed 2p lattice.txt | sed '2y/SG/../' >map.txt
            for file in lattice.txt map.txt; do
                tr '#.' '.#' <$file >swapped.txt
                run --separate-stderr maze-import swapped.txt
                # Nothing shows the swap in a map whose marked ends are joined either way.
                [[ $status == 0 && $file == map.txt && $(figure steps <<<"$output") != - ]] && continue
                has "$stderr" 'wall and floor seem to be swapped; if they are, give --invert'
                maze-import --invert <swapped.txt | cmp - <(maze-import <$file)
            done
        done
    done
}

@test "a dungeon whose walls are spaces is refused, and the advice reads it" {
    maze-gen 9 7 -s 1 -a dungeon --start 0,0,N --goal 8,6,S >a.maze
    maze-export -f text a.maze | tr '# ' ' #' >a.txt
    refuses 1 "give --legend 'floor= ' --invert" maze-import a.txt
    same "$(maze-import --legend 'floor= ' --invert a.txt | rows)" "$(rows <a.maze)"
}

@test "an open field with pillars, or with nothing, is not taken for swapped" {
    reads 00000/01010/00000/01010/00000 '5 5 tiles=1'
    reads 0000/0000/0000 '4 3 tiles=1'
}

@test "B is the start if another letter is the goal and nothing else is the start" {
    for marks in BE be BF BG; do
        reads "$(tr BE $marks <<<'+-+-+/|E B|/+-+-+')" '2 1 start=1,0 goal=0,0'
        reads "$(tr BE $marks <<<'#B##/#  #/##E#')" '4 3 start=1,0 goal=2,2 tiles=1'
        reads "$(tr BE $marks <<<'B,0,0/0,1,0/0,0,E')" '3 3 start=0,0 goal=2,2 tiles=1'
    done
    reads '+-+-+-+/|E A B|/+-+-+-+' '3 1 start=1,0 goal=0,0 goal=2,0'
    reads '+-+-+/|E B|/+-+-+' '2 1 goal=0,0 goal=1,0' --legend goal=B
}

@test "a row of digits that the legend makes tiles is no size" {
    reads '111 111/1     1/1 11111' '3 1 start=1,0,N goal=0,0,S' --legend wall=1
    reads '7 3/111 111/1     1/1 11111' '3 1 start=1,0,N goal=0,0,S' --legend wall=1
    reads '88 888/8    8/8 8888' '6 3 start=2,0 goal=1,2 tiles=1' --legend wall=8
    maze-gen 5 5 -s 1 | maze-export -f text --legend wall=1 >a.txt
    same "$({ echo 11 11 && cat a.txt; } | maze-import --legend wall=1 | figure cells)" 25
}

@test "a warning says which ends were guessed, and which numbers were left out" {
    run -0 --separate-stderr imported 'A title/####/#q #/# p#/####'
    same "$stderr" "maze-import: stdin:2: the ends are a guess: the symbols were read as with --legend 'start=q,goal=p'"
    run -0 --separate-stderr imported '4 3/1 0/# ##/#  #/## #'
    has "$stderr" 'stdin:2: the numbers under the size were left out'
    for rows in 'XXXX/XS X/X GX/XXXX' '####/#B #/# E#/####' '4 3/# ##/#  #/## #'; do
        run -0 --separate-stderr imported "$rows"
        same "$stderr" ''
    done
}

@test "no option is suggested if the drawing would still be refused with it" {
    refuses 1 'a single line of tiles' imported '####'
    lacks "$stderr" --tiles
    refuses 1 "'p' has no meaning" imported '#######/#S pq #/#rr  G#/#######'
    lacks "$stderr" 'as in'
}

@test "every option that is suggested for a damaged drawing gets it accepted" {
    advice="(give|as in) (--tiles|--invert|--from [a-z]+|--legend '[^']*')(.*)"
    followed=0
    for style in posts underscore blocks wide-blocks letters csv; do
        maze-gen 5 4 -s 1 | maze-export -f csv | draw $style | vandal 1
        for file in *.damaged; do
            message=$(maze-import "$file" 2>&1 >/dev/null) && continue
            while [[ $message =~ $advice ]]; do
                eval "maze-import ${BASH_REMATCH[2]} $file" >/dev/null
                message=${BASH_REMATCH[3]} followed=$((followed + 1))
            done
        done
        rm ./*.damaged
    done
    [ "$followed" -gt 20 ]
}

@test "a map with a guessed wall and only one end needs no route" {
    reads 'XXXXXX/XS X X/XXXXXX' '6 3 start=1,1 tiles=1'
}
