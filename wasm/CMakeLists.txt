file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cornice_module ${sources})
cornice_unite_folders(cornice_module)
target_link_libraries(cornice_module PRIVATE cornice_internal embind)
# Only the loops over every square need speed more than the page needs to start soon.
target_compile_options(cornice_module PRIVATE -Oz -flto)
set_source_files_properties(walls.cpp PROPERTIES COMPILE_OPTIONS -O3)
set(prelude ${CMAKE_CURRENT_SOURCE_DIR}/prelude.mjs)
# The glue is handed a compiled module and loads nothing, so it runs in Node without the `node`
# environment, whose imports would upset bundlers. Its own decoder of short strings would let a byte
# that is not UTF-8 swallow those after it.
target_link_options(cornice_module PRIVATE
  -O3 -msimd128 -Wno-version-check --no-entry
  -sMODULARIZE -sEXPORT_NAME=instantiate -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sTEXTDECODER=2
  -sWASM_ASYNC_COMPILATION=0 --pre-js=${prelude} -sINCOMING_MODULE_JS_API=[]
  --emit-tsd cornice_module.d.ts)

set(embed ${CMAKE_CURRENT_SOURCE_DIR}/embed.mjs)
set(generated ${CMAKE_CURRENT_SOURCE_DIR}/generated)
set_property(TARGET cornice_module PROPERTY LINK_DEPENDS ${embed} ${prelude})
add_custom_command(TARGET cornice_module POST_BUILD
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${embed} ${CMAKE_CURRENT_BINARY_DIR} ${generated}
  BYPRODUCTS ${generated}/glue.js ${generated}/glue.d.ts ${generated}/base64.js
    ${generated}/base64.d.ts
  VERBATIM)
