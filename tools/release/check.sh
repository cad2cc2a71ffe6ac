#!/usr/bin/env bash
# Installs the last commit outside the checkout, as a wheel and from a git URL, and plays both games on each.
# Then plays them on Debian 13's arm64 Python under emulation, which needs root, mmdebstrap and qemu-user-static.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
python=$(realpath -s "$(command -v "${PYTHON:-python3}")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
"$python" -m venv venv
pip=("$scratch/venv/bin/python" -m pip --quiet --disable-pip-version-check)

git clone --quiet "$checkout" source
"${pip[@]}" wheel --no-deps --wheel-dir dist ./source
wheel=$(echo dist/*.whl)
for package in "$wheel" "git+file://$scratch/source"; do
    echo "From ${package%%:*}:"
    "${pip[@]}" install --no-compile "$package"
    venv/bin/companion --version
    ls venv/lib/*/site-packages/companion/i18n/locales/de/messages.mo >/dev/null
    venv/bin/python "$checkout/tools/release/play.py" source "$scratch/venv/bin/python"
    # Both ways need the same dependencies, so those stay.
    "${pip[@]}" uninstall --yes gift-companion
done

[ "${1:-}" != --no-arm64 ] || exit 0
echo "On arm64:"
mmdebstrap --quiet --variant=extract --architectures=arm64 --include=python3,libstdc++6 trixie arm64 ${MIRROR:+"$MIRROR"}
ln -sfn usr/lib arm64/lib
"${pip[@]}" install --target packages --python-version 3.13 --only-binary :all: \
    --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 "$wheel"
emulated=(qemu-aarch64-static -L "$scratch/arm64" "$scratch/arm64/usr/bin/python3.13")
PYTHONPATH=$scratch/packages "${emulated[@]}" "$checkout/tools/release/play.py" source "${emulated[@]}"
