if(NOT EMSCRIPTEN)
  find_package(Catch2 3 REQUIRED)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS solver/*.cpp)
  add_executable(solver_tests ${sources})
  cornice_unite_folders(solver_tests)
  target_link_libraries(solver_tests PRIVATE cornice_internal Catch2::Catch2WithMain)
  target_include_directories(solver_tests PRIVATE solver)
  target_compile_definitions(solver_tests PRIVATE CORNICE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Catch2's macros take long to optimise, and the time goes into the library anyway.
  target_compile_options(solver_tests PRIVATE -O1)
  add_test(NAME solver COMMAND solver_tests)

  # The library with more rule sets than its own.
  add_executable(toy_tests toy/registry.cpp toy/toy_test.cpp)
  cornice_unite_folders(toy_tests)
  target_link_libraries(toy_tests PRIVATE cornice_internal Catch2::Catch2WithMain)
  target_include_directories(toy_tests PRIVATE solver)
  target_compile_options(toy_tests PRIVATE -O1)
  add_test(NAME toy COMMAND toy_tests)

  # It sees only the public headers.
  add_executable(golden_client golden/clients/client.cpp)
  target_link_libraries(golden_client PRIVATE cornice::cornice)
  add_test(NAME client COMMAND golden_client)

  add_subdirectory(fuzz)
  add_subdirectory(programs)
  add_subdirectory(release/scale)
endif()

add_subdirectory(bench)
