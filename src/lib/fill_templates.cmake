# Fills in the pkg-config file and the CMake package. CMake runs this while it installs, after
# CMakeLists.txt has set the other variables.
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
foreach(folder libdir includedir)
  if(NOT IS_ABSOLUTE "${${folder}}")
    set(${folder} "\${prefix}/${${folder}}")
  endif()
endforeach()
foreach(name maze.pc maze-config.cmake maze-config-version.cmake)
  configure_file("${templates}/${name}.in" "${filled}/${name}" @ONLY)
endforeach()
