# A tag such as v0.2.0 publishes the packages of all three systems, with their checksums.
name: Release
on:
  push:
    tags: ['v*']
permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: packaging/release-notes "$GITHUB_REF_NAME"

  build:
    needs: version
    uses: ./.github/workflows/build.yml

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: build/packages
          merge-multiple: true
      - run: sha256sum lan-games* > SHA256SUMS
        working-directory: build/packages
      - run: |
          packaging/release-notes "$GITHUB_REF_NAME" > build/notes.md
          gh release create "$GITHUB_REF_NAME" build/packages/* --verify-tag \
            --title "LAN Games ${GITHUB_REF_NAME#v}" --notes-file build/notes.md
        env:
          GH_TOKEN: ${{ github.token }}
