#!/usr/bin/env bats
# The game and the animation, in a shell under tmux.
load ../lib/common

in_tmux() {
    tmux -S "$BATS_TEST_TMPDIR/socket" -f /dev/null "$@"
}

# start COMMAND [WIDTH HEIGHT]: types it into a new shell, which has noted the terminal's mode.
start() {
    in_tmux new-session -d -x "${2:-80}" -y "${3:-24}" "env -u NO_COLOR PATH='$PATH' PS1='ready ' HISTFILE= dash -i"
    shows ready
    in_tmux pipe-pane "cat >>'$PWD/written'"
    keys "stty -g >mode; $1" Enter
}

teardown() {
    in_tmux kill-server || true
}

keys() {
    in_tmux send-keys "$@"
}

screen() {
    in_tmux capture-pane -p "$@"
}

eventually() {
    for _ in $(seq 200); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.05
    done
    screen
    "$@"
}

on_screen() {
    has "$(screen)" "$1"
}

shows() {
    eventually on_screen "$1"
}

is_on_first_screen() {
    same "$(in_tmux display -p '#{alternate_on} #{cursor_flag}')" '0 1'
}

# dash leaves the mode as it finds it, so this is the program's own doing.
is_put_back() {
    eventually is_on_first_screen
    rm -f after
    keys 'stty -g >after' Enter
    eventually cmp mode after
}

# The keys that walk a route on stdin, given those for north, east, south, west, up and down.
keys_for() {
    tr ' ' '\n' | sed "s/2//; s/^N$/$1/; s/^E$/$2/; s/^S$/$3/; s/^W$/$4/; s/^UP$/$5/; s/^DOWN$/$6/"
}

@test "every grid of squares is played to its goal by each set of keys, and the walks are graded" {
    for size in 'square 6 4' 'weave 7 6' 'cylinder 6 4' 'torus 6 5' 'floors 4 3 --floors 3'; do
        read -ra words <<<"$size"
        maze-gen -g "${words[@]}" -s 2
    done >all.maze
    sets=('Up Right Down Left PPage NPage' 'w d s a < >' 'k l j h , .')
    start 'cat all.maze | maze-play >walks'
    while read -r route; do
        shows '0 moves'
        read -ra words <<<"${sets[played++ % 3]}"
        mapfile -t presses < <(keys_for "${words[@]}" <<<"$route")
        keys "${presses[@]}"
        shows "${#presses[@]} moves"
        shows 'Solved, by a shortest route!'
        keys n
    done < <(maze-solve all.maze)
    is_put_back
    maze-solve all.maze | cmp - walks
    maze-grade walks all.maze
}

@test "walls hold, the trail and a hint show, and a longer walk is compared with the shortest" {
    maze-gen 2 2 -s 1 | maze-edit --copies 3 >a.maze
    start 'maze-play a.maze >walks'
    shows '| @     |'
    keys Down Up Left Right Left '?'
    shows '2 moves'
    shows 'hint: go east'
    same "$(screen | head -n 5)" "$(lines_of '+   +---+' '| @   * |' '+---+   +' '|     G |' '+---+   +')"
    keys Right Down
    shows 'Solved! The shortest route has 2.'
    on_screen '| S   . |'
    keys Space
    shows '0 moves  0:01'
    keys n q
    is_put_back
    same "$(cat walks)" "$(lines_of 'E W E S' -)"
}

@test "fog shows only what is within so many moves" {
    lines_of 'maze1 square 9 2 start=0,0 goal=8,0' 222222221 222222223 >a.maze
    start 'maze-play --fog 2 a.maze'
    shows '0 moves'
    same "$(screen | head -n 4)" "$(lines_of '+---+---+---+' '| @' '+---+---+---+')"
    keys d d d d d d
    shows '6 moves'
    same "$(screen | sed -n 2p | xargs)" '. . @ G |'
}

@test "a large maze scrolls, and follows a resize" {
    maze-gen 60 40 -a binary-tree -s 1 >a.maze
    start 'maze-play a.maze' 41 12
    shows '0 moves'
    mapfile -t presses < <(maze-solve a.maze | keys_for w d s a | sed '$d')
    keys "${presses[@]}"
    shows '97 moves'
    same "$(screen | tr -cd @G) $(screen | grep -c '^+')" '@G 6'
    in_tmux resize-window -x 81 -y 30
    has_grown() { same "$(screen | grep -c '^+.\{80\}$') $(screen | tr -cd @G)" '15 @G'; }
    eventually has_grown
}

@test "a move redraws only what changed, and NO_COLOR leaves out the color" {
    start 'maze -q -s 1 --play'
    shows '0 moves'
    same "$(screen | grep -c '^+.\{76\}$')" 12
    has "$(screen -e)" $'\e[32m'
    eventually grep -q quit written
    before=$(wc -c <written)
    keys d s
    eventually on_screen '| S'
    keys q
    is_put_back
    [ $(($(wc -c <written) - before)) -lt 250 ]
    keys 'NO_COLOR=1 maze -q -s 1 --play' Enter
    shows '0 moves'
    same "$(screen -e)" "$(screen)"
}

@test "the terminal is put back after a signal, an error and a suspend" {
    maze-gen 5 5 -s 1 >a.maze
    start "sh -c 'echo \$\$ >id; exec maze-play a.maze'"
    shows '0 moves'
    keys C-z
    is_put_back
    keys fg Enter
    shows '0 moves'
    keys d s
    shows '1 move '
    kill -TERM "$(cat id)"
    is_put_back
    keys 'maze-play a.maze' Enter
    shows '0 moves'
    keys C-c
    is_put_back
    keys '{ cat a.maze; maze-gen -g hex -s 1; } | maze-play' Enter
    shows '0 moves'
    keys n
    is_put_back
    shows 'stdin:7: only mazes of squares can be played, not hex'
}

@test "a suspended game can be killed" {
    start "sh -c 'echo \$\$ >id; exec maze -q --play'"
    shows '0 moves'
    keys C-z
    is_put_back
    kill -TERM "$(cat id)"
    kill -CONT "$(cat id)"
    has_ended() { [[ $(ps -o state= -p "$(cat id)") != [RST]* ]]; }
    eventually has_ended
    is_put_back
}

@test "an animation takes about five seconds, grows as it goes, and ends on the maze of its seed" {
    start 'date +%s >began; maze -q 19 9 -s 1 --animate --solve >drawn; date +%s >ended'
    shows 'any key'
    first=$(screen | tr -cd '|' | wc -c)
    shows '*'
    [ "$(screen | tr -cd '|' | wc -c)" -lt "$first" ]
    eventually test -s ended
    [ $(($(cat ended) - $(cat began))) -ge 4 ]
    [ $(($(cat ended) - $(cat began))) -le 7 ]
    maze -q 19 9 -s 1 --solve | cmp - drawn
    is_put_back
}

@test "a key skips to the end, for each classic algorithm" {
    start "for a in ${ALGORITHMS[*]}; do maze -q 40 30 -s 1 -a \$a --animate >\$a; done"
    for algorithm in "${ALGORITHMS[@]}"; do
        eventually test -e "$algorithm"
        shows 'any key'
        keys x
        maze -q 40 30 -s 1 -a "$algorithm" >expected
        eventually cmp expected "$algorithm"
    done
}

@test "the manual's example plays, and grades the walk" {
    man_block maze-play.1 play >script.sh
    start 'sh script.sh'
    for _ in 1 2 3; do
        shows '0 moves'
        keys n
    done
    shows gave-up
}
