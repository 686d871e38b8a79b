#!/usr/bin/env bash
# Usage: ./dev run scripts/fuzz.sh [SECONDS [TARGET...]]
# Fuzzes each target for that long (600 by default), JOBS at a time (2 by default).
set -euo pipefail
cd "$(dirname "$0")/.."

seconds=${1:-600}
targets=(text picture link pack checker problem)
(($# < 2)) || targets=("${@:2}")
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
  echo "SECONDS must be a whole number above 0" >&2
  exit 2
fi

fuzz() {
  local seconds=$1 target=$2
  local work=build/fuzz/runs/$target
  local folders=("$work/corpus" "$work/seeds")
  [[ -d tests/fuzz/found/$target ]] && folders+=("tests/fuzz/found/$target")
  mkdir -p "$work/corpus"
  if ! UBSAN_OPTIONS=print_stacktrace=1 build/fuzz/fuzzer --target="$target" --seeds="$work/seeds" \
    -max_total_time="$seconds" -timeout=20 -rss_limit_mb=2048 -malloc_limit_mb=256 -max_len=4096 \
    -entropic_scale_per_exec_time=1 -print_funcs=0 -artifact_prefix="$work/" \
    "${folders[@]}" >"$work/log" 2>&1; then
    grep -av '^#[0-9]' "$work/log" | tail -n 60
    echo "$target: FAILED; see $work/log"
    return 1
  fi
  awk -v target="$target" '$2 == "DONE" { print target ": no fault in " substr($1, 2) " inputs, which covered " $4 " edges" }' "$work/log"
}
export -f fuzz

cmake --preset fuzz >/dev/null
cmake --build --preset fuzz --parallel "${JOBS:-2}"
printf '%s\n' "${targets[@]}" | xargs -n 1 -P "${JOBS:-2}" bash -c 'fuzz "$@"' fuzz "$seconds"
