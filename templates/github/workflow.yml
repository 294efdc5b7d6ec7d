name: lifecheck

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: lifecheck-${{ github.ref }}
  cancel-in-progress: true

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    env:
      # The runner's own JDK would be taken in place of the one that is installed below.
      JAVA_HOME: ""
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install the tools
        run: sudo bash .lifecheck/install-tools.sh
      - name: Check the program
        run: node .lifecheck/verify.mjs --reporter github
      - name: Keep the report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: report
          if-no-files-found: ignore
