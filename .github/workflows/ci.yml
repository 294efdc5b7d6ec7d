name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
      # Some tests run bubblewrap as an ordinary user, which AppArmor forbids here.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # As root, because the tests of the sandbox's "user" level need it.
      - run: sudo env "PATH=$PATH:$(dirname "$MAMBA_EXE")" CI=true bash .ci/run

  portable:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-26]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm run test:portable
