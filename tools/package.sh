#!/usr/bin/env bash
# Packs what ./run build wrote into an archive that runs from any folder, and prints its path.
set -euo pipefail
version=$(dist/bin/lateral --version | cut -d' ' -f2)
name=lateral-$version-linux-x86_64
folder=build/package/$name

rm -rf build/package
mkdir -p "$folder"/{bin,lib}
cp dist/bin/lateral dist/bin/lateral-desktop "$folder/bin"
cp dist/web/index.html "$folder/lateral.html"
cp -r README.md CHANGELOG.md docs "$folder"
cp build/web/notices.txt "$folder/THIRD-PARTY-NOTICES.txt"
# OpenGL is left to the system, whose drivers it has to match.
cp --dereference "$CONDA_PREFIX"/lib/{libglfw.so.3,libhwy.so.1} "$folder/lib"
# shellcheck disable=SC2016
patchelf --set-rpath '$ORIGIN/../lib' "$folder"/bin/*

tar -czf "dist/$name.tar.gz" -C build/package --owner=0 --group=0 "$name"
echo "dist/$name.tar.gz"
