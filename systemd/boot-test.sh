#!/bin/bash
# Prepares a Debian container's boot folder as a builder would prepare a card, and boots it again and again with no
# network. boot-test-card.sh and boot-test-inside.sh are the checks that run there.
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

echo "== Making it look like a card fresh from Imager"
drive=$root/boot/firmware
units=$root/etc/systemd/system
DESTDIR=$root "$project/install.sh" --uninstall >/dev/null
rm -rf "$drive" "$root"/{var/lib/gift-companion,var/lib/cloud,var/log/journal,report,imager-ran,online,etc/pip.conf} \
    "$root"/etc/NetworkManager/system-connections/* "$root"/etc/netplan/*
mkdir -p "$root/boot"
cp -R "$project/tests/system/boot_drives/$suite" "$drive"
# shellcheck disable=SC2016 # the container's shell expands these
prepare --setenv=SUITE="$suite" bash -euc '
    apt="apt-get install -qq --no-install-recommends"
    apt-get update -qq
    $apt python3-venv network-manager iproute2 >/dev/null
    if [ $SUITE = trixie ]; then
        $apt cloud-init netplan.io >/dev/null
        printf "%s\n" "datasource_list: [NoCloud]" "datasource: {NoCloud: {seedfrom: \"file:///boot/firmware/\"}}" \
            "growpart: {mode: \"off\"}" "resize_rootfs: false" >/etc/cloud/cloud.cfg.d/99-card.cfg
    else
        mkdir -p /usr/lib/userconf-pi /usr/lib/raspberrypi-sys-mods
        printf "#!/bin/sh\nuseradd --create-home \$1\n" >/usr/lib/userconf-pi/userconf
        printf "#!/bin/sh\ntouch /imager-ran\n" >/usr/lib/raspberrypi-sys-mods/imager_custom
        chmod +x /usr/lib/userconf-pi/userconf /usr/lib/raspberrypi-sys-mods/imager_custom
    fi
    # Only Raspberry Pi OS has python3-lgpio, and simulated pins do not use it.
    mkdir -p /tmp/lgpio/DEBIAN
    printf "%s\n" "Package: python3-lgpio" "Version: 0" "Architecture: all" "Maintainer: none" "Description: empty" \
        >/tmp/lgpio/DEBIAN/control
    dpkg-deb --build /tmp/lgpio >/dev/null && dpkg --install /tmp/lgpio.deb >/dev/null

    # What the installer will ask for is fetched now, and installed by it later.
    packages=$(/project/install.sh --dry-run | sed -n "s/.*--no-install-recommends //p")
    $apt --download-only $packages >/dev/null
    mkdir /tmp/source && cp -R /project/{companion,pyproject.toml,setup.py,README.md,LICENSE} /tmp/source
    python3 -m venv /tmp/venv
    pip="/tmp/venv/bin/pip --quiet --disable-pip-version-check download --dest /wheels"
    $pip setuptools /tmp/source
    $pip --no-deps "$(grep -o "mfrc522==[0-9.]*" /project/pyproject.toml)"'
# pip is "offline" until /online is made.
printf '%s\n' '[global]' 'no-index = true' 'find-links = /online' >"$root/etc/pip.conf"
echo 'Acquire::Retries "0";' >"$root/etc/apt/apt.conf.d/boot-test"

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
ExecStart=/project/systemd/boot-test-card.sh
StandardOutput=append:/report
EOF

fail() {
    echo "FAILED: $1. The container's console is in $root/console" >&2
    exit 1
}

boot() { timeout 1500 "${container[@]}" --private-network --console=read-only --boot -- "$@" &>"$root/console"; }

# Prepares the boot folder, and starts with the words that are then in cmdline.txt.
prepare_card() {
    local words status=0
    python3 "$project/prepare_card.py" "$drive" >/dev/null
    if [[ -e $drive/firstrun.sh ]]; then
        # Raspberry Pi OS corrects Imager's paths before it runs the script.
        sed -i -E 's,/boot/(firstrun|cmdline),/boot/firmware/\1,' "$drive/cmdline.txt" "$drive/firstrun.sh"
    fi
    find "$drive" -name '*.sh' -exec chmod +x {} + # as every file is on a FAT drive
    mapfile -t words < <(grep -o 'systemd\.[^ ]*' "$drive/cmdline.txt")
    boot "${words[@]}" || status=$?
    ((status == 133)) || fail "the first-boot script did not end in a restart" # nspawn's status for one
    if grep -q 'systemd\.' "$drive/cmdline.txt"; then fail "the first-boot script would run again"; fi
    echo "ok: the first-boot script ran once, and restarted"
}

# Takes the stage, and words that show that it ran to its end.
check() {
    echo "$1" >"$root/stage"
    : >"$root/report"
    boot --unit=boot-test.service || { cat "$root/report" && fail "the container did not power off"; }
    cat "$root/report"
    if grep -q '^FAILED' "$root/report" || ! grep -q "$2" "$root/report"; then fail "the stage '$1' did not finish"; fi
}

echo "== Booting"
prepare_card
check offline "the power is cut"
check first "^Asking for power-off"
echo "ok: the service's user powered the container off"
readlink "$root/opt/gift-companion/current" >"$root/before-upgrade"
prepare_card
check upgrade "kept the game"
