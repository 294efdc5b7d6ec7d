#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"
export DEBIAN_FRONTEND=noninteractive
# The image's own JDK would be taken in place of the one that is installed below.
unset JAVA_HOME

# Ubuntu's own Node is too old, so this takes the Node project's build.
install_node() {
  local releases="${NODE_RELEASES:-https://nodejs.org/dist/latest-v22.x}" processor=x64 download archive
  if [ "$(uname -m)" = aarch64 ]; then processor=arm64; fi
  apt-get update -qq
  apt-get install -y -qq --no-install-recommends ca-certificates curl
  download="$(mktemp -d)"
  curl -fsSL --retry 3 "$releases/SHASUMS256.txt" | grep -- "-linux-$processor\.tar\.gz\$" >"$download/sum"
  archive="$(awk '{ print $2 }' "$download/sum")"
  curl -fsSL --retry 3 -o "$download/$archive" "$releases/$archive"
  (cd "$download" && sha256sum --check sum)
  tar -xzf "$download/$archive" -C /usr/local --strip-components=1 --no-same-owner
  rm -r "$download"
  hash -r
}

node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null || install_node
bash install-tools.sh

# A lack fails the build now, in front of the instructor. This also compiles the Java drivers into the image.
node lifecheck/dist/lifecheck.js doctor
