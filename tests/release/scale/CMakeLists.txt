# What the scale checks run beside the command. Only `./dev release` builds them.
add_executable(scale_boards EXCLUDE_FROM_ALL boards.cpp agreement.cpp)
add_executable(scale_memory EXCLUDE_FROM_ALL memory.cpp)
foreach(program scale_boards scale_memory)
  target_link_libraries(${program} PRIVATE cornice_internal)
  target_include_directories(${program} PRIVATE ../../solver)
endforeach()
add_executable(scale_capped EXCLUDE_FROM_ALL capped.cpp)
add_custom_target(scale_programs DEPENDS scale_boards scale_memory scale_capped)
