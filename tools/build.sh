#!/usr/bin/env bash
# Configures a preset and builds some of its targets. Usage: tools/build.sh PRESET TARGET... [-- NINJA_OPTION...]
set -euo pipefail
preset=$1
shift
folder=build/$preset

# CMake cannot move a build folder to another compiler, so the folder starts afresh when the toolchain changes.
toolchain=$(cat pixi.toml CMakePresets.json | sha256sum)
[ "$(cat "$folder/toolchain" 2>/dev/null)" = "$toolchain" ] || rm -rf "$folder"
mkdir -p "$folder"
echo "$toolchain" >"$folder/toolchain"

# Presets share the folder of fetched sources, so only one is configured at a time.
flock build/configure.lock cmake --preset "$preset" --log-level=WARNING "-DLATERAL_SITE=${LATERAL_SITE:-}" >/dev/null
cmake --build "$folder" --parallel "$(nproc)" --target "$@"
