#!/bin/bash
# Installs the project into a Debian container, boots it with no network, and runs boot-test-inside.sh there.
# Usage: sudo systemd/boot-test.sh [bookworm|trixie]
# Needs debootstrap and systemd-container. The container is kept in TMPDIR (else /var/tmp), so a second run is quick.
set -euo pipefail

suite=${1:-bookworm}
[[ $suite == bookworm || $suite == trixie ]] || { echo "The release must be bookworm or trixie." >&2 && exit 2; }
((EUID == 0)) || { echo "This needs root: sudo $0" >&2 && exit 2; }
project=$(cd "$(dirname "$0")/.." && pwd)
root=${TMPDIR:-/var/tmp}/gift-companion-boot-test-$suite
container=(systemd-nspawn --quiet --register=no --keep-unit --directory="$root" --machine=boot-test
    --bind-ro="$project:/project")

# Runs a command in the unbooted container, which reaches the package servers as this computer does.
prepare() {
    local certificates=/etc/ssl/certs/ca-certificates.crt
    "${container[@]}" --pipe --as-pid2 --bind-ro=/etc/hosts --bind-ro="$certificates:/run/certificates" \
        --setenv=PIP_CERT=/run/certificates --setenv=DEBIAN_FRONTEND=noninteractive "$@" </dev/null
}

[[ ! -e $root || -O $root ]] || { echo "$root belongs to another user." >&2 && exit 1; }
if [[ ! -x $root/sbin/init ]]; then
    debootstrap --variant=minbase --include=systemd,systemd-sysv,dbus,udev,ca-certificates "$suite" "$root"
fi

echo "== Making it look like Raspberry Pi OS"
mkdir -p "$root/boot/firmware"
echo '#dtparam=spi=on' >"$root/boot/firmware/config.txt"
rm -rf "$root/var/lib/gift-companion" "$root/var/log/journal" "$root/report"
prepare bash -euc '
    id owner >/dev/null 2>&1 || useradd --create-home owner
    command -v nmcli >/dev/null || {
        apt-get update -qq
        apt-get install -qq --no-install-recommends python3 network-manager >/dev/null
    }
    # Only Raspberry Pi OS has python3-lgpio, and simulated pins do not use it.
    mkdir -p /tmp/lgpio/DEBIAN
    printf "%s\n" "Package: python3-lgpio" "Version: 0" "Architecture: all" "Maintainer: none" "Description: empty" \
        >/tmp/lgpio/DEBIAN/control
    dpkg-deb --build /tmp/lgpio >/dev/null && dpkg --install /tmp/lgpio.deb >/dev/null'

prepare --setenv=SUDO_USER=owner /project/install.sh

echo "== Fetching wheels for an upgrade without a network"
# shellcheck disable=SC2016 # the container's shell expands these
prepare bash -euc '
    pip="/opt/gift-companion/current/bin/python -m pip --quiet --disable-pip-version-check"
    $pip download --dest /wheels --no-deps setuptools $($pip freeze --local | grep ==)'

units=$root/etc/systemd/system
mkdir -p "$units/gift-companion.service.d"
cat >"$units/gift-companion.service.d/simulated.conf" <<'EOF'
[Service]
ExecStart=
ExecStart=/opt/gift-companion/current/bin/companion sim --data /var/lib/gift-companion --no-browser --port 8080
EOF
cat >"$units/boot-test.service" <<'EOF'
[Unit]
After=multi-user.target
Requires=multi-user.target
FailureAction=poweroff
[Service]
ExecStart=/project/systemd/boot-test-inside.sh
StandardOutput=append:/report
EOF

echo "== Booting"
timeout 900 "${container[@]}" --private-network --console=passive --boot -- --unit=boot-test.service \
    &>"$root/console" || {
    cat "$root/report"
    echo "FAILED: the container did not power off. Its console is in $root/console" >&2
    exit 1
}
cat "$root/report"
if grep -q '^FAILED' "$root/report" || ! grep -q '^Asking for power-off' "$root/report"; then exit 1; fi
echo "ok: the service's user powered the container off"
