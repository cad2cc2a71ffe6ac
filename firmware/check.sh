#!/bin/sh
# Type-check the firmware against the Pico's stubs, and compile it as the Pico would.
# Needs mypy, mpy-cross and pip in the Python that $PYTHON names.
set -eu
python=${PYTHON:-python3}
root=$(cd "$(dirname "$0")/.." && pwd)
version=1.29.0
build=$root/build/firmware
stubs=$build/stubs-$version

# The stubs replace the standard library's, so they stay out of every environment.
[ -d "$stubs" ] || "$python" -m pip install --quiet --target "$stubs" "micropython-rp2-stubs==$version.*"
MYPYPATH=$stubs "$python" -m mypy --config-file "$root/firmware/mypy.ini" --cache-dir "$build/mypy" \
    --custom-typeshed-dir "$stubs" "$root/firmware/main.py" "$root/firmware/pad"

for source in "$root"/firmware/*.py "$root"/firmware/pad/*.py; do
    "$python" -m mpy_cross -march=armv6m -o "$build/$(basename "$source" .py).mpy" "$source"
done
echo "The firmware compiles."
