# shellcheck shell=bash
# Set-up steps for ./run. Each is quick when there is nothing to do.

pixi_version=0.69.0

install_pixi() {
  local prefix=$PWD/.pixi/bootstrap installer
  PATH=$PATH:$prefix/bin
  command -v pixi >/dev/null && return
  for installer in micromamba mamba conda; do
    if command -v "$installer" >/dev/null; then
      "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "pixi=$pixi_version"
      return
    fi
  done
  mkdir -p "$prefix/bin"
  curl -fsSL "https://github.com/prefix-dev/pixi/releases/download/v$pixi_version/pixi-x86_64-unknown-linux-musl.tar.gz" |
    tar -xz -C "$prefix/bin"
}

# Puts the pinned compilers, libraries and Node packages on this shell's path.
use_toolchain() {
  install_pixi
  pixi install --quiet --environment default --environment binaryen
  export CONDA_PREFIX=$PWD/.pixi/envs/default
  export EM_BINARYEN_ROOT=$PWD/.pixi/envs/binaryen
  export PATH=$CONDA_PREFIX/bin:$PWD/node_modules/.bin:$PATH
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# The tests drive three browsers and a virtual display, which come from the system's packages.
use_test_programs() {
  local packages=(chromium firefox-esr webkit2gtk-driver xvfb xauth xdotool clang-format-22 clang-tidy-22
    libgl1 libegl1 libgl1-mesa-dri libglx-mesa0 fonts-dejavu-core)
  local program missing=()
  for program in chromium firefox-esr WebKitWebDriver xvfb-run xauth xdotool clang-format-22 clang-tidy-22; do
    command -v "$program" >/dev/null || missing+=("$program")
  done
  [ ${#missing[@]} -eq 0 ] && return
  if [ "$(id -u)" -ne 0 ]; then
    echo "The tests need ${missing[*]}. Install them with:" >&2
    echo "  sudo apt-get install ${packages[*]}" >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
}

# build PRESET TARGET...
build() {
  local preset=$1
  shift
  cmake --preset "$preset" --log-level=WARNING "-DLATERAL_SITE=${LATERAL_SITE:-}" >/dev/null
  cmake --build "build/$preset" --parallel "$(nproc)" --target "$@"
}
