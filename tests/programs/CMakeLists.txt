# Contest solutions for `cornice stress` to try. They share no code with the library.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
endforeach()
