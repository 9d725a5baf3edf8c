cmake_minimum_required(VERSION 3.14)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_BINARY_DIR)
  message(FATAL_ERROR "Building here would overwrite the Makefile. Remove CMakeCache.txt and "
                      "CMakeFiles, then run: cmake -B build")
endif()
project(maze LANGUAGES C)
include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# The same flags as the Makefile, which says why.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -ffp-contract=off)
add_compile_definitions(_XOPEN_SOURCE=700 _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
include_directories(${PROJECT_SOURCE_DIR})

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS format/*.c src/*.c)
add_library(mazelib STATIC ${library_sources})
target_link_libraries(mazelib PUBLIC m)

# Makes a program of each source file in a folder, and lists their names in `names`.
function(add_programs folder output)
  file(GLOB mains CONFIGURE_DEPENDS ${folder}/*.c)
  set(names "")
  foreach(main ${mains})
    get_filename_component(name ${main} NAME_WE)
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE mazelib)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${output})
    list(APPEND names ${name})
  endforeach()
  set(names ${names} PARENT_SCOPE)
endfunction()

add_programs(bin bin)
install(TARGETS ${names} RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
install(DIRECTORY man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 FILES_MATCHING PATTERN *.1)
install(FILES man/maze.5 DESTINATION ${CMAKE_INSTALL_MANDIR}/man5)
foreach(name ${names})
  install(FILES src/cli/completion.bash RENAME ${name}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()

enable_testing()
add_programs(tests/tools tools)
file(GLOB suites CONFIGURE_DEPENDS tests/*.bats)
foreach(suite ${suites})
  get_filename_component(name ${suite} NAME_WE)
  add_test(NAME ${name} COMMAND bats ${suite})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "MAZE_BIN=${PROJECT_BINARY_DIR}/bin;MAZE_TOOLS=${PROJECT_BINARY_DIR}/tools")
endforeach()
