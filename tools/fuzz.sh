#!/usr/bin/env bash
# Runs one fuzzer of the asan build from its seeds, which are in tests/fuzz/seeds/NAME.
# Usage: tools/fuzz.sh NAME [libFuzzer options]
set -euo pipefail
name=$1
shift
found=build/asan/found/$name
rm -rf "$found"
mkdir -p "$found"
exec "build/asan/tests/fuzz/fuzz_$name" -seed=1 -timeout=20 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
  -artifact_prefix="$found-" "$@" "$found" "tests/fuzz/seeds/$name"
