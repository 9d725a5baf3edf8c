# What every bats file loads. Each test runs in an empty folder of its own.
# shellcheck disable=SC2034,SC2154 # the tests read these variables, and bats sets output and status
bats_require_minimum_version 1.5.0

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
GOLDEN=$ROOT/tests/golden
SAMPLES=$ROOT/tests/samples
PATH=${MAZE_BIN:-$ROOT/bin}:${MAZE_TOOLS:-$ROOT/bin/obj/tools}:$PATH

PROGRAMS=(maze maze-gen maze-render maze-check maze-solve maze-stat maze-pick maze-edit maze-grade maze-play maze-import maze-export)
GRAPH_ALGORITHMS=(backtracker kruskal prim wilson aldous-broder hunt-and-kill growing-tree)
ALGORITHMS=("${GRAPH_ALGORITHMS[@]}" eller division sidewinder binary-tree)

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

same() {
    [[ $1 == "$2" ]] || {
        printf 'got:\n%s\nexpected:\n%s\n' "$1" "$2"
        return 1
    }
}

has() {
    [[ $1 == *"$2"* ]] || {
        printf 'got:\n%s\nexpected it to hold:\n%s\n' "$1" "$2"
        return 1
    }
}

lacks() {
    [[ $1 != *"$2"* ]] || {
        printf 'got:\n%s\nexpected it not to hold:\n%s\n' "$1" "$2"
        return 1
    }
}

# matches TEXT PATTERN: the pattern is an extended regular expression. Its groups go to BASH_REMATCH.
matches() {
    [[ $1 =~ $2 ]] || {
        printf 'got:\n%s\nexpected it to match:\n%s\n' "$1" "$2"
        return 1
    }
}

# fails STATUS MESSAGE COMMAND...: it exits so, and the first line on stderr holds the message.
fails() {
    run --separate-stderr "${@:3}"
    has "${stderr%%$'\n'*}" "$2" && same "exit $status" "exit $1"
}

# refuses STATUS MESSAGE COMMAND...: the same, with nothing on stdout.
refuses() {
    fails "$@" && same "$output" ""
}

lines_of() {
    printf '%s\n' "$@"
}

rows() {
    grep -v '^maze1'
}

# figure NAME [FILE...]: that column of maze-stat, on one line.
figure() {
    maze-stat "${@:2}" | awk -F '\t' -v name="$1" '
        NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) column = i; next }
        { printf "%s%s", (NR > 2 ? " " : ""), $column }'
}

# Every maze on stdin is one region without loops, by a flood fill of the tests' own.
all_perfect() {
    oracle | awk '$3 != 1 || $2 != $1 - 1 { print "maze " NR ": " $0; bad = 1 } END { exit bad || !NR }'
}

# Sanitizers and emulators need memory of their own.
needs_true_memory() {
    [[ -z ${MAZE_INSTRUMENTED:-} ]] || skip "memory is not ours alone in this build"
}

# peak_under KIB COMMAND...
peak_under() {
    local peak
    peak=$({ measure "${@:2}" >/dev/null || echo "failed 99999999"; } 2>&1 | tail -n 1)
    ((${peak#* } < $1)) || {
        echo "${*:2}: peak ${peak#* } KiB, limit $1"
        return 1
    }
}

# man_block PAGE LABEL [N]: the Nth literal block that follows the comment LABEL, as it is shown.
man_block() {
    awk -v label=".\\\\\" $2" -v wanted="${3:-1}" '
        $0 == label { count++; getline; inside = count == wanted; next }
        /^\.Ed/ { inside = 0 }
        inside' "$ROOT/man/$1" | sed 's/^\\&//; s/\\e/\\/g'
}
