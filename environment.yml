# The toolchain that ./dev installs into .toolchain/env.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - nodejs=24
  - cmake=4.4
  - ninja=1.13
  - ccache=4
  - clang-tools=21.1
  - compiler-rt=21.1
  - catch2=3.16
  - cli11=2.7
  - nlohmann_json=3.12
  - libpng=1.6
  - xz=5.8
