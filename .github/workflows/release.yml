name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  archives:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends git ca-certificates bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: PATH=$(dirname "$MAMBA_EXE"):$PATH ./dev release
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: dist/

  publish:
    needs: archives
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes kineo-*
        env:
          GH_TOKEN: ${{ github.token }}
