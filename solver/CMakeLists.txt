file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(FILTER sources EXCLUDE REGEX "^cli/")

add_library(cornice STATIC ${sources})
add_library(cornice::cornice ALIAS cornice)
target_compile_features(cornice PUBLIC cxx_std_23)
target_include_directories(cornice PRIVATE .)

# The library with its internal headers, for the command, the bindings and the tests.
add_library(cornice_internal INTERFACE)
target_link_libraries(cornice_internal INTERFACE cornice)
target_include_directories(cornice_internal INTERFACE .)
