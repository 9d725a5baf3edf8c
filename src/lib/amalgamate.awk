# Joins the library's source files into one, and writes it to standard output.
#
# usage: awk -f src/lib/amalgamate.awk SOURCE... (from the top folder)
#
# Each header takes the place of its first #include. Every function and variable that maze.h does
# not declare becomes static, so names must be unique across files, and a declaration must begin in
# the first column, as clang-format leaves it.

function normal_path(path) {
    while (sub(/[^\/]+\/\.\.\//, "", path))
        continue
    return path
}

function include(file, name,    path) {
    path = file
    sub(/[^\/]*$/, "", path)
    path = name ~ /^(src|format)\// ? name : normal_path(path name)
    if (!(path in copied))
        copy(path)
}

# Returns the name before the first opening parenthesis of a line, or "".
function called_name(line) {
    return match(line, /[a-z_0-9]+\(/) ? substr(line, RSTART, RLENGTH - 1) : ""
}

function needs_static(line) {
    if (line !~ /^[a-z]/ || line ~ /^(static|typedef) / || called_name(line) in is_public)
        return 0
    return line !~ /^(struct|union|enum)( [a-z_0-9]+)? *[{;]/
}

function copy(file,    line, status, words, macros) {
    copied[file] = 1
    print "\n/*** " file " ***/\n"
    while ((status = (getline line < file)) > 0) {
        if (line ~ /^#include "/) {
            split(line, words, "\"")
            include(file, words[2])
        } else if (line ~ /^extern .*\[\]/) {
            continue
        } else if (needs_static(line)) {
            sub(/^extern /, "", line)
            print "static " line
        } else {
            print line
        }
        if (file ~ /\.c$/ && line ~ /^#define /) {
            split(line, words, /[ (]/)
            macros = macros "#undef " words[2] "\n"
        }
    }
    if (status < 0) {
        print "amalgamate.awk: cannot read " file | "cat >&2"
        exit 1
    }
    close(file)
    printf "%s", macros
}

# A static array cannot be declared without its size, so a file that defines one must come first.
function defines_shared_array(file,    line, found) {
    while ((getline line < file) > 0)
        found = found || line ~ /^const .*\[\] = /
    close(file)
    return found
}

BEGIN {
    public_header = "src/lib/maze.h"
    copied[public_header] = 1
    while ((getline line < public_header) > 0)
        if (line ~ /^[a-z]/ && called_name(line) != "")
            is_public[called_name(line)] = 1

    print "/* libmaze in one file, to go with maze.h. It was generated: edit the source instead. */"
    print "#include \"maze.h\"\n"
    print "/* Fused multiply-add rounds differently, which would change pictures. */"
    print "#if defined(_MSC_VER) && !defined(__clang__)"
    print "#pragma fp_contract(off)"
    print "#elif !defined(__GNUC__) || defined(__clang__)"
    print "#pragma STDC FP_CONTRACT OFF"
    print "#elif !defined(__STRICT_ANSI__) && defined(__FP_FAST_FMA)"
    print "#pragma GCC optimize(\"fp-contract=off\")"
    print "#endif\n"
    print "/* Some code is used only by the programs, and a local name may be a global one elsewhere. */"
    print "#ifdef __GNUC__"
    print "#pragma GCC diagnostic ignored \"-Wunused-function\""
    print "#pragma GCC diagnostic ignored \"-Wunused-const-variable\""
    print "#pragma GCC diagnostic ignored \"-Wshadow\""
    print "#endif"
    for (i = 1; i < ARGC; i++)
        if (defines_shared_array(ARGV[i]))
            copy(ARGV[i])
    for (i = 1; i < ARGC; i++)
        if (!(ARGV[i] in copied))
            copy(ARGV[i])
}
