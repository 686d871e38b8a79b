# Sourced by ./dev: installs the pinned toolchain inside the checkout and puts it on PATH.

mkdir -p .toolchain
toolchain=$(cd .toolchain && pwd -P)

find_conda() {
  local candidate
  for candidate in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
    command -v "$candidate" && return
  done
  fail "./dev needs micromamba, mamba or conda. To get one, see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
}

# Runs the command unless it has already succeeded for this recipe.
once() {
  local stamp=$1 recipe=$2
  shift 2
  [[ -f $stamp && $(<"$stamp") == "$recipe" ]] && return
  "$@"
  printf '%s' "$recipe" >"$stamp"
}

# conda_env NAME PACKAGE... keeps .toolchain/NAME holding those conda-forge packages.
conda_env() {
  local prefix=$toolchain/$1
  shift
  once "$prefix/.installed" "$*" create_conda_env "$prefix" "$@"
}

create_conda_env() {
  local prefix=$1 conda
  shift
  conda=$(find_conda)
  step "Installing $*"
  rm -rf "$prefix"
  "$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@"
}

install_npm_packages() {
  step "Installing the npm packages"
  npm ci --ignore-scripts --no-audit --no-fund
}

use_toolchain() {
  # One package a word, so the splitting is wanted.
  conda_env env $(sed -n 's/^  - \(.*=.*\)/\1/p' environment.yml)
  # Emscripten's package is tied to Binaryen 117, which rejects the flags of an -O3 link.
  conda_env binaryen binaryen=121

  export PATH=$root/node_modules/.bin:$toolchain/env/bin:$PATH
  export CXX=clang++ CMAKE_PREFIX_PATH=$toolchain/env CMAKE_CXX_COMPILER_LAUNCHER=ccache
  export CCACHE_DIR=$toolchain/ccache CCACHE_BASEDIR=$root
  export EM_BINARYEN_ROOT=$toolchain/binaryen
}

use_npm_packages() {
  once node_modules/.installed "$(cksum <package-lock.json)" install_npm_packages
}

# Emscripten is tied to LLVM 21, whose clang-tidy also walks the system headers and takes three times
# as long. This package has no builtin headers, so it borrows the compiler's.
use_tidy() {
  conda_env tidy clang-tools=22.1
  tidy=$toolchain/tidy/bin/clang-tidy
  builtins=-resource-dir=$(clang -print-resource-dir)
}
