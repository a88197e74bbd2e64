name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The formatter's and the linters' verdicts vary with their versions.
    container: debian:12
    timeout-minutes: 40
    steps:
      - name: Install git, so that the checkout is a repository
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
      - run: .ci/run

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      - run: |
          brew install meson ninja pkg-config libplist cjson libdeflate expat webp giflib utf8proc \
            libyaml sdl2 sdl2_image sdl2_ttf fontconfig chafa cgif
          python -m pip install pytest pillow numpy jsonschema
      - name: Build
        run: |
          prefix=$(brew --prefix)
          meson setup build -Dc_args="-I$prefix/include" -Dc_link_args="-L$prefix/lib"
          ninja -C build
      - run: python -m pytest -q tests/cli/test_{conformance,faults,formats}.py

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - run: git config --global core.autocrlf false
        shell: bash
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
          pacboy: >-
            gcc:p meson:p ninja:p pkgconf:p libplist:p cjson:p libdeflate:p expat:p libwebp:p
            giflib:p libutf8proc:p libyaml:p libiconv:p cgif:p SDL2:p SDL2_image:p SDL2_ttf:p
            python-pytest:p python-pillow:p python-numpy:p python-jsonschema:p
      - run: meson setup build && ninja -C build
      - run: KINEO=build/kineo.exe python -m pytest -q tests/cli/test_{conformance,faults,formats}.py
