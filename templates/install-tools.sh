#!/usr/bin/env bash
# Installs what this assignment's submissions are built and run with, on Debian or Ubuntu. Run it as root.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

packages=(util-linux @PACKAGES@)
# Named after what the settings mention, so there may be no such package. `lifecheck doctor` says if one is lacking.
guesses=(@GUESSES@)
npm_packages=(@NPM_PACKAGES@)

# Of a|b|c, the first that this system offers.
offered() {
  local choices="$1"
  while [[ "$choices" = *'|'* ]] && ! apt-get install --simulate "${choices%%|*}" >/dev/null 2>&1; do
    choices="${choices#*|}"
  done
  echo "${choices%%|*}"
}

apt-get update -qq
for index in "${!packages[@]}"; do packages[index]="$(offered "${packages[index]}")"; done
apt-get install -y -qq --no-install-recommends "${packages[@]}"
for package in "${guesses[@]}"; do
  apt-get install -y -qq --no-install-recommends "$package" || echo "Carrying on without $package."
done

# They go beside lifecheck, since under sudo a global install may belong to another Node.
if [ ${#npm_packages[@]} -gt 0 ]; then npm install --no-save --prefix "$(dirname "$0")" "${npm_packages[@]}"; fi

# An image may have fixed these on an older JDK of its own.
if [[ "${packages[*]}" = *openjdk* ]]; then
  for program in java javac jar; do update-alternatives --quiet --auto "$program" || true; done
fi

own="$(dirname "$0")/course-setup.sh"
if [ -f "$own" ]; then bash -e "$own"; fi
