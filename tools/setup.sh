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

# use_system_packages PACKAGE...: installs those of Debian's packages that are missing, or says how to.
use_system_packages() {
  local package missing=()
  for package in "$@"; do
    dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  [ ${#missing[@]} -eq 0 ] && return
  if [ "$(id -u)" -ne 0 ]; then
    echo "This needs some system packages. Install them with:" >&2
    echo "  sudo apt-get install ${missing[*]}" >&2
    exit 1
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Chromium, and a virtual display with OpenGL in software.
use_test_programs() {
  use_system_packages chromium chromium-headless-shell xvfb xdotool \
    libgl1 libegl1 libgl1-mesa-dri libglx-mesa0 fonts-dejavu-core
}

# Debian has newer releases of the formatter and the linter than conda-forge can install.
use_check_programs() {
  use_test_programs
  use_system_packages firefox-esr webkit2gtk-driver clang-format-22 clang-tidy-22
}
