#!/usr/bin/env bash
# Installs the programs that grading and the tests use, on Debian or Ubuntu.
set -euo pipefail

packages=(
  bubblewrap default-jdk openjfx xvfb fonts-dejavu-core build-essential python3 python3-numpy
  golang-go junit5 python3-pytest golly mypy pyflakes3 git unzip
)
# Ubuntu has Chromium and Firefox only as snaps. GitHub's runners come with Chrome and Firefox, which the tests also find.
command -v google-chrome >/dev/null || packages+=(chromium)
command -v firefox >/dev/null || packages+=(firefox-esr)

missing=()
for package in "${packages[@]}"; do
  dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
done
[ ${#missing[@]} -eq 0 ] && exit 0

as_root=()
[ "$(id -u)" -eq 0 ] || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
