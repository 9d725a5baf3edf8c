#!/usr/bin/env bats
# Installs one copy with Make and one with CMake, and uses the library in each as a user would.
# shellcheck disable=SC2046 # pkg-config prints several words
load ../lib/common

EXAMPLE=$ROOT/tests/installed/example.c
COPIES=("$BATS_FILE_TMPDIR/by-make" "$BATS_FILE_TMPDIR/by-cmake")
CMAKE_BUILD=$BATS_FILE_TMPDIR/cmake-build

setup_file() {
    make -C "$ROOT" install PREFIX="${COPIES[0]}"
    # Without optimization, to save time.
    cmake -S "$ROOT" -B "$CMAKE_BUILD" -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_LIBDIR=lib
    cmake --build "$CMAKE_BUILD"
    cmake --install "$CMAKE_BUILD" --prefix "${COPIES[1]}"
}

# use_copy PREFIX: makes pkg-config and the dynamic linker find that copy.
use_copy() {
    echo "using $1"
    export PKG_CONFIG_PATH=$1/lib/pkgconfig LD_LIBRARY_PATH=$1/lib
}

files_in() {
    (cd "$1" && find . ! -type d | sort)
}

# prints_the_maze PROGRAM: the program was built from example.c.
prints_the_maze() {
    "$1" >got.maze
    maze-gen 15 10 -s 42 -a wilson | cmp - got.maze
}

# build_project LINE [OPTION]...: builds example.c with CMake, where LINE brings in maze::maze.
build_project() {
    rm -rf build
    lines_of 'cmake_minimum_required(VERSION 3.14)' 'project(game C)' "$1" \
        "add_executable(game $EXAMPLE)" 'target_link_libraries(game PRIVATE maze::maze)' >CMakeLists.txt
    cmake -B build "${@:2}" && cmake --build build
}

@test "Make and CMake install the same files" {
    same "$(files_in "${COPIES[0]}")" "$(files_in "${COPIES[1]}")"
    for file in include/maze.h lib/libmaze.{a,so,so.1} share/man/man3/maze.3; do
        [ -f "${COPIES[0]}/$file" ]
    done
}

@test "a program links the shared library through pkg-config" {
    for copy in "${COPIES[@]}"; do
        use_copy "$copy"
        cc -std=c11 -Wall -Wextra -Werror -pedantic "$EXAMPLE" $(pkg-config --cflags --libs maze)
        has "$(readelf -d a.out)" '[libmaze.so.1]'
        prints_the_maze ./a.out
        has "$(maze --version)" "$(pkg-config --modversion maze)"
    done
}

@test "a program links the static library through pkg-config" {
    for copy in "${COPIES[@]}"; do
        use_copy "$copy"
        cc -static "$EXAMPLE" $(pkg-config --static --cflags --libs maze)
        prints_the_maze ./a.out
    done
}

@test "the installed programs do not need the shared library" {
    for copy in "${COPIES[@]}"; do
        lacks "$(readelf -d "$copy"/bin/*)" libmaze
    done
}

@test "a C++ program can use the library" {
    cat >game.cpp <<'END'
#include <maze.h>
int main()
{
    maze_options options = {};
    options.width = options.height = 7;
    maze *level = maze_generate(&options, nullptr);
    printf("%d\n", maze_width(level));
    maze_free(level);
}
END
    for copy in "${COPIES[@]}"; do
        use_copy "$copy"
        c++ -std=c++11 -Wall -Wextra -Werror -pedantic game.cpp $(pkg-config --cflags --libs maze)
        same "$(./a.out)" 7
    done
}

@test "both libraries export the calls of maze.h, at most 40, and nothing else" {
    cc -E -P "$ROOT/src/lib/maze.h" | grep -oE '\bmaze_[a-z_]+\(' | tr -d '(' | sort >declared
    [ "$(wc -l <declared)" -le 40 ]
    for copy in "${COPIES[@]}"; do
        nm -g --defined-only "$copy/lib/libmaze.a" | awk 'NF == 3 { print $3 }' | sort | diff declared -
        nm -D --defined-only "$copy/lib/libmaze.so" | awk '{ print $3 }' | sort | diff declared -
    done
}

@test "a program may have its own fail and plot" {
    cat >game.c <<'END'
#include <maze.h>
void fail(void) { puts("my fail"); }
void plot(void) { puts("my plot"); }
int main(void)
{
    struct maze_error error;
    maze_generate(&(struct maze_options){.algorithm = "no-such"}, &error);
    fail();
    plot();
    return !error.failed;
}
END
    for copy in "${COPIES[@]}"; do
        use_copy "$copy"
        for library in libmaze.a libmaze.so; do
            cc game.c -I"$copy/include" "$copy/lib/$library" -lm
            ./a.out >got
            same "$(cat got)" "$(lines_of 'my fail' 'my plot')"
        done
    done
}

@test "the library has no global data that can be written" {
    for copy in "${COPIES[@]}"; do
        size -A "$copy/lib/libmaze.a" >sections
        grep -q '^\.text' sections
        # Constant tables of pointers are in .data.rel.ro, which only the dynamic linker writes.
        same "$(awk '/^\.t?(data|bss)/ && !/^\.data\.rel\.ro/ && $2 > 0' sections)" ''
    done
}

@test "the library uses nothing that exits or prints" {
    exits='_?exit|_Exit|quick_exit|abort|__assert_fail'
    prints='(__)?v?printf(_chk)?|puts|putchar|perror|stdout|stderr'
    for copy in "${COPIES[@]}"; do
        nm -u "$copy/lib/libmaze.a" | awk '{ print $2 }' >imports
        grep -qx calloc imports
        same "$(grep -xE "$exits|$prints" imports)" ''
    done
}

@test "find_package finds the library, even after it has been moved" {
    for copy in "${COPIES[@]}"; do
        rm -rf moved
        cp -RP "$copy" moved
        for prefix in "$copy" "$PWD/moved"; do
            build_project 'find_package(maze 1.1 REQUIRED)' -DCMAKE_PREFIX_PATH="$prefix"
            prints_the_maze build/game
            has "$(ldd build/game)" "$prefix/lib/libmaze.so.1"
            grep -rqF "$prefix/include" build/CMakeFiles/game.dir
        done
    done
}

@test "find_package also offers the static library" {
    for copy in "${COPIES[@]}"; do
        build_project "find_package(maze REQUIRED)
            add_executable(alone $EXAMPLE)
            target_link_libraries(alone PRIVATE maze::static)" -DCMAKE_PREFIX_PATH="$copy"
        prints_the_maze build/alone
        lacks "$(readelf -d build/alone)" libmaze
    done
}

@test "find_package refuses a library that is too old" {
    for copy in "${COPIES[@]}"; do
        run ! build_project 'find_package(maze 99 REQUIRED)' -DCMAKE_PREFIX_PATH="$copy"
        has "$output" 'considered but not accepted'
    done
}

@test "add_subdirectory gives the library and leaves the parent project as it was" {
    build_project "add_subdirectory($ROOT maze)
        get_directory_property(targets DIRECTORY $ROOT BUILDSYSTEM_TARGETS)
        file(WRITE targets \"\${targets}\")" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    prints_the_maze build/game
    same "$(cat targets)" 'maze_objects;maze_static'
    grep -qx 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt
    same "$(find build -name CTestTestfile.cmake)" ''
    # The user's file is compiled with one flag from us, for a folder that holds only maze.h.
    matches "$(grep '"command".*example\.c' build/compile_commands.json)" '"command": "[^ ]+ +-I([^ ]+) +-o '
    same "$(ls "${BASH_REMATCH[1]}")" maze.h
}

@test "add_subdirectory works under a parent's link-time optimization, coverage and section collection" {
    for choice in 'clang -flto -fuse-ld=lld' 'gcc -flto' 'gcc --coverage -Wl,--gc-sections'; do
        build_project "add_subdirectory($ROOT maze)" -DCMAKE_C_COMPILER="${choice%% *}" -DCMAKE_C_FLAGS="${choice#* }"
        prints_the_maze build/game
    done
}

@test "find_package refuses a library with another size of pointer" {
    for copy in "${COPIES[@]}"; do
        run ! build_project 'set(CMAKE_SIZEOF_VOID_P 2)
            find_package(maze REQUIRED)' -DCMAKE_PREFIX_PATH="$copy"
        has "$output" 'considered but not accepted'
    done
}

@test "a prefix with a space gives usable flags" {
    make -C "$ROOT" install PREFIX="$PWD/by make"
    cmake --install "$CMAKE_BUILD" --prefix "$PWD/by cmake"
    for copy in "$PWD/by make" "$PWD/by cmake"; do
        use_copy "$copy"
        # A Makefile hands the flags to the shell in this way.
        sh -c "cc '$EXAMPLE' $(pkg-config --cflags --libs maze)"
        prints_the_maze ./a.out
    done
}

@test "the library and its header can go to other folders, and make uninstall removes them" {
    folders=(PREFIX="$PWD/usr" libdir="$PWD/usr/lib/other" includedir="$PWD/headers")
    make -C "$ROOT" install "${folders[@]}"
    export PKG_CONFIG_PATH=$PWD/usr/lib/other/pkgconfig
    cc "$EXAMPLE" $(pkg-config --cflags --libs maze) -Wl,-rpath,"$PWD/usr/lib/other"
    prints_the_maze ./a.out
    build_project 'find_package(maze REQUIRED)' -Dmaze_DIR="$PWD/usr/lib/other/cmake/maze"
    prints_the_maze build/game
    make -C "$ROOT" uninstall "${folders[@]}"
    same "$(files_in usr)$(files_in headers)" ''
}

@test "the C example of maze(3) prints what the page shows" {
    man_block maze.3 c-example >example.c
    for copy in "${COPIES[@]}"; do
        use_copy "$copy"
        cc -std=c11 -Wall -Wextra -Werror -pedantic example.c $(pkg-config --cflags --libs maze)
        ./a.out >got
        man_block maze.3 c-output | diff - got
    done
}

@test "the Python example of maze(3) has correct types and prints what the page shows" {
    man_block maze.3 python-example >example.py
    [ -s example.py ]
    mypy --strict example.py
    for copy in "${COPIES[@]}"; do
        use_copy "$copy"
        python3 example.py >got
        man_block maze.3 python-output | diff - got
    done
}
