# What the scale checks run beside the command.
add_executable(scale_boards boards.cpp agreement.cpp)
add_executable(scale_memory memory.cpp)
foreach(program scale_boards scale_memory)
  target_link_libraries(${program} PRIVATE cornice_internal)
  target_include_directories(${program} PRIVATE ../../solver)
endforeach()
add_executable(scale_capped capped.cpp)
