option(CORNICE_FUZZ "Build the libFuzzer driver" OFF)
find_package(PNG REQUIRED)

set(png_reader ${PROJECT_SOURCE_DIR}/solver/cli/io/png.cpp)
add_library(fuzz_targets STATIC
  text.cpp picture.cpp link.cpp pack.cpp checker.cpp problem.cpp input.cpp properties.cpp
  ${png_reader})
# The targets have functions of the same names.
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD OFF)
target_link_libraries(fuzz_targets PUBLIC cornice_internal PRIVATE PNG::PNG)
target_include_directories(fuzz_targets PRIVATE ../solver)
target_compile_definitions(fuzz_targets PRIVATE CORNICE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

target_sources(solver_tests PRIVATE replay_test.cpp)
target_link_libraries(solver_tests PRIVATE fuzz_targets)

add_library(fuzz_driver OBJECT driver.cpp)
target_link_libraries(fuzz_driver PUBLIC fuzz_targets)

if(CORNICE_FUZZ)
  # Only the product's branches steer the fuzzer. Tracing comparisons finds the words of the text
  # formats, but would take most of the time in the loops over squares and pixels.
  set(coverage -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
  target_compile_options(cornice PRIVATE ${coverage})
  set_source_files_properties(${png_reader} PROPERTIES COMPILE_OPTIONS "${coverage}")
  set(formats ${PROJECT_SOURCE_DIR}/solver/formats)
  file(GLOB text_readers ${formats}/*.cpp ${formats}/foreign/*.cpp ${formats}/judge/*.cpp
    ${formats}/scanning/*.cpp ${PROJECT_SOURCE_DIR}/solver/problems/*.cpp)
  set_source_files_properties(${text_readers} TARGET_DIRECTORY cornice
    PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=trace-cmp)

  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_driver)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
