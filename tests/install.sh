#!/usr/bin/env bash
# Installs the tool from its package and from a git URL, and uses each far from the checkout.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
# Sharing the build folder spares compiling every dependency again, but Cargo moves the binary out of it.
built=$project/target/debug/pilseung
[ ! -e "$built" ] || cp -p "$built" "$scratch/built"
trap '[ ! -e "$scratch/built" ] || mv "$scratch/built" "$built"; rm -rf "$scratch"' EXIT

install() {
  cargo install --quiet --locked --debug --target-dir "$project/target" --root "$scratch/$1" "${@:2}"
}

(cd "$project" && cargo package --quiet --locked --no-verify --allow-dirty --target-dir "$scratch")
mkdir "$scratch/unpacked"
tar -xzf "$scratch"/package/pilseung-*.crate -C "$scratch/unpacked" --strip-components 1
install from-package --path "$scratch/unpacked"
rm -rf "$scratch/unpacked"
install from-git --git "file://$project" pilseung

for source in from-package from-git; do
  mkdir "$scratch/$source/empty"
  cd "$scratch/$source/empty"
  ../bin/pilseung init
  ../bin/pilseung build
  for file in index.html start/squares.html theme/site.js theme/site.css; do
    test -s "book/$file"
  done
  compgen -G 'book/theme/fonts/*.woff2' >/dev/null
done
