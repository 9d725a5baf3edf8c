# Builds the same files as the Makefile. Inside another project, under add_subdirectory, it defines
# only the static library, as maze::maze, and installs nothing.
cmake_minimum_required(VERSION 3.14)
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_CURRENT_BINARY_DIR)
  message(FATAL_ERROR "Building here would overwrite the Makefile. Remove CMakeCache.txt and "
                      "CMakeFiles, then run: cmake -B build")
endif()
project(maze LANGUAGES C)

# Gives a target the same flags as the Makefile, which says why.
function(maze_set_flags target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -Wall -Wextra -ffp-contract=off $<$<CONFIG:Release>:-falign-loops=32>)
endfunction()

# The library, which is built from one generated file

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} format/*.c src/*.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} format/*.h src/*.h)
set(library_sources ${sources})
list(FILTER library_sources EXCLUDE REGEX "^src/(cli|commands|import|pick|play|grade)/")
set(unit ${PROJECT_BINARY_DIR}/amalgamation/maze.c)
configure_file(src/lib/maze.h amalgamation/maze.h COPYONLY)
add_custom_command(OUTPUT ${unit}
  COMMAND awk -f src/lib/amalgamate.awk ${library_sources} > ${unit}
  DEPENDS src/lib/amalgamate.awk ${library_sources} ${headers}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
add_library(maze_objects OBJECT ${unit})
maze_set_flags(maze_objects)
set_target_properties(maze_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(maze_objects PRIVATE -ffunction-sections -fdata-sections)

add_library(maze_static STATIC $<TARGET_OBJECTS:maze_objects>)
set_target_properties(maze_static PROPERTIES OUTPUT_NAME maze)
target_link_libraries(maze_static INTERFACE m)
# Users get a folder that holds only maze.h, so that our other headers cannot hide theirs.
configure_file(src/lib/maze.h include/maze.h COPYONLY)
target_include_directories(maze_static INTERFACE ${PROJECT_BINARY_DIR}/include)
add_library(maze::maze ALIAS maze_static)
add_library(maze::static ALIAS maze_static)

if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

file(STRINGS src/lib/maze.h version REGEX "define MAZE_VERSION")
string(REGEX MATCH "[0-9][0-9.]*" version "${version}")
set(abi 1) # the same as ABI in the Makefile
add_library(maze_shared SHARED $<TARGET_OBJECTS:maze_objects>)
set_target_properties(maze_shared PROPERTIES OUTPUT_NAME maze VERSION ${version} SOVERSION ${abi})
target_link_libraries(maze_shared PRIVATE m)

# The programs

add_library(maze_internal STATIC ${sources})
maze_set_flags(maze_internal)
target_compile_definitions(maze_internal PUBLIC _XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
target_include_directories(maze_internal BEFORE PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(maze_internal PUBLIC m)

# Makes a program of each source file in a folder, and lists their names in `names`.
function(add_programs folder output)
  file(GLOB mains CONFIGURE_DEPENDS ${folder}/*.c)
  set(names "")
  foreach(main ${mains})
    get_filename_component(name ${main} NAME_WE)
    add_executable(${name} ${main})
    maze_set_flags(${name})
    target_link_libraries(${name} PRIVATE maze_internal ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${output})
    list(APPEND names ${name})
  endforeach()
  set(names ${names} PARENT_SCOPE)
endfunction()

add_programs(bin bin)

# Installing

include(GNUInstallDirs)
install(TARGETS ${names} RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
foreach(name ${names})
  install(FILES src/cli/completion.bash RENAME ${name}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()
foreach(section 1 3 5)
  install(DIRECTORY man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section}
          FILES_MATCHING PATTERN *.${section})
endforeach()

set_target_properties(maze_shared PROPERTIES INSTALL_NAME_DIR ${CMAKE_INSTALL_FULL_LIBDIR})
install(TARGETS maze_static maze_shared DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(FILES src/lib/maze.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# The templates are filled in while installing, since `cmake --install --prefix` may change the prefix.
install(CODE "
  set(templates [[${PROJECT_SOURCE_DIR}/src/lib]])
  set(filled [[${PROJECT_BINARY_DIR}]])
  set(libdir [[${CMAKE_INSTALL_LIBDIR}]])
  set(includedir [[${CMAKE_INSTALL_INCLUDEDIR}]])
  set(soname $<TARGET_SONAME_FILE_NAME:maze_shared>)
  set(pointer_size ${CMAKE_SIZEOF_VOID_P})
  set(version ${version})")
install(SCRIPT src/lib/fill_templates.cmake)
install(FILES ${PROJECT_BINARY_DIR}/maze.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_BINARY_DIR}/maze-config.cmake ${PROJECT_BINARY_DIR}/maze-config-version.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/maze)

# The tests

enable_testing()
add_programs(tests/tools tools -pthread)
file(GLOB suites CONFIGURE_DEPENDS tests/*.bats)
foreach(suite ${suites})
  get_filename_component(name ${suite} NAME_WE)
  add_test(NAME ${name} COMMAND bats ${suite})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "MAZE_BIN=${PROJECT_BINARY_DIR}/bin;MAZE_TOOLS=${PROJECT_BINARY_DIR}/tools")
endforeach()
