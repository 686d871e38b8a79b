file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cornice_module ${sources})
target_link_libraries(cornice_module PRIVATE cornice_internal embind)
target_compile_options(cornice_module PRIVATE -Os)
target_link_options(cornice_module PRIVATE
  -O3 -msimd128 -Wno-version-check
  -sMODULARIZE -sEXPORT_NAME=instantiate -sENVIRONMENT=web,worker,node -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  -sINCOMING_MODULE_JS_API=instantiateWasm --emit-tsd cornice_module.d.ts)
