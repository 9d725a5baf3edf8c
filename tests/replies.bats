#!/usr/bin/env bats
# shellcheck disable=SC2154 # bats sets stderr
load lib/common

# The only route is right, down, down.
MAZE=('maze1 square 2 3 start=0,0,N goal=1,2,S' 21 11 23)

# The fuzzer starts from the same replies. Each follows its verdict, its moves and its word.
@test "a whole reply is graded by its one answer, or is unreadable" {
    lines_of "${MAZE[@]}" >a.maze
    while IFS='|' read -r expected reply; do
        got=$(maze-grade --replies - a.maze <<<"$reply" | tail -n 1 | cut -f 2,3,6 | tr '\t' ' ')
        same "$reply: $got" "$reply: $expected"
    done <"$ROOT/tests/fuzz/replies.txt"
}

@test "a reply may use the names of any grid" {
    for grid in hex triangle octagon weave; do maze-gen -g $grid 6 6 -s 1 -n 5; done >a.maze
    maze-gen -g polar 6 -s 1 -n 5 >>a.maze
    maze-solve a.maze | sed 's/ / -> /g; s/.*/"Let me see.\\nAnswer: &\\n\\nGood luck!"/' >replies
    same "$(maze-grade --replies replies a.maze)" "$(maze-solve a.maze | maze-grade - a.maze)"
}

@test "a line that is not a JSON string is trouble, and is named by its number" {
    lines_of "${MAZE[@]}" "${MAZE[@]}" >a.maze
    for line in null '' RDD '{"response": "RDD"}' '"RDD' '"R" "D"' '"\q"' '"\u12"' $'"R\tD"'; do
        lines_of '"RDD"' "$line" >replies
        refuses 2 'replies:2: ' maze-grade --replies --summary replies a.maze
        has "$stderr" 'not a JSON string'
    done
}

@test "a reply that repeats itself for megabytes is read to its end" {
    lines_of "${MAZE[@]}" >a.maze
    for piece in 'Answer: ' 'the path is ' '\\boxed{' '<answer>' '\n' 'R.\n' '[' '→ ' '\"path\":[' '1 ' 'D 1 ' 'RD or ' '<think></think>'; do
        { printf '"' && yes "$piece" | head -n 200000 | tr -d '\n' && printf '%s\n' '\nAnswer: RDD"'; } >reply
        has "$(maze-grade --replies reply a.maze)" best
    done
}
