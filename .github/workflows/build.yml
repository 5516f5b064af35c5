name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          # A test reads the history of the rules' hashes.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Let Chromium start its sandbox
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            targets: nsis
            app: dist/win-unpacked/Encore Valley.exe
          - os: macos-latest
            targets: dmg
            app: dist/mac-arm64/Encore Valley.app/Contents/MacOS/Encore Valley
          - os: ubuntu-latest
            targets: AppImage deb tar.gz
            app: dist/linux-unpacked/encore-valley
            display: xvfb-run --auto-servernum
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm run dist -- ${{ matrix.targets }}
      - name: Let Chromium start its sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Smoke-test the packaged game
        run: ${{ matrix.display }} "${{ matrix.app }}" --smoke-test
      - uses: actions/upload-artifact@v4
        with:
          name: encore-valley-${{ runner.os }}
          path: dist/encore-valley-*
          if-no-files-found: error
