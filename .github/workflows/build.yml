# Builds, tests and packages on all three systems, with the project's own scripts.
name: Build
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The packages run on systems that are no older than the one that makes them.
    container:
      image: debian:12
      options: --init
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: packaging/package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/packages/*.deb
            build/packages/*.tar.gz
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Both images have the compiler, and Windows' has NSIS.
          - { name: windows, image: windows-2022, compiler: cl }
          - { name: macos, image: macos-15, compiler: clang++ }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.image }}
    timeout-minutes: 120
    env:
      LAN_GAMES_CONDA: 1
      CXX: ${{ matrix.compiler }}
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      # The tests of whole windows need a larger screen than these machines have.
      - run: tests/run --exclude-regex '^e2e$'
      - run: packaging/package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            build/packages/*.zip
            build/packages/*.exe
            build/packages/*.dmg
          if-no-files-found: error
