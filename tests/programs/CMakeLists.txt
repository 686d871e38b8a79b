# Contest solutions for `cornice stress` to try. They share no code with the library.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
endforeach()

# The solutions that Learn shows. POJ's compilers know only C++98, and so must they.
file(GLOB solutions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/learn/solutions/*.cpp)
foreach(source ${solutions})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES CXX_STANDARD 98 UNITY_BUILD OFF)
endforeach()
