find_package(CLI11 QUIET)
find_package(nlohmann_json QUIET)
block()
  # Static where they exist, for the reason given below.
  list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
  find_package(PNG QUIET)
endblock()
if(NOT (UNIX AND TARGET CLI11::CLI11 AND TARGET nlohmann_json::nlohmann_json AND TARGET PNG::PNG))
  message(NOTICE "Building the library alone: the command needs POSIX, CLI11, nlohmann_json and libpng")
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(cornice_command ${sources})
cornice_unite_folders(cornice_command)
target_link_libraries(cornice_command PRIVATE cornice_internal CLI11::CLI11 nlohmann_json::nlohmann_json
  PNG::PNG)
target_compile_definitions(cornice_command PRIVATE CORNICE_VERSION="${PROJECT_VERSION}")
set_target_properties(cornice_command PROPERTIES
  OUTPUT_NAME cornice
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The command must run without the toolchain that built it.
if(LINUX)
  target_link_options(cornice_command PRIVATE -static-libstdc++ -static-libgcc)
endif()

if(CORNICE_INSTALL)
  install(TARGETS cornice_command)
endif()
