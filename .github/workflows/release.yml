# Pushing a tag such as v0.2.0 builds the downloads, the Debian packages and the image.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # The oldest system that the Linux download must run on.
    container: debian:12
    strategy:
      matrix:
        system: [linux, windows]
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the project's version
        run: grep -F "project(Redoubt VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: ./run dist ${{ matrix.system }}
      - if: matrix.system == 'linux'
        run: ./run package && cp build/packages/*.deb build/dist/
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/dist/redoubt*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - name: Build the image, as a file for `docker load`
        run: |
          version=${GITHUB_REF_NAME#v}
          docker build --file docker/Dockerfile --tag "redoubt:$version" --tag redoubt-server .
          docker save "redoubt:$version" redoubt-server |
            gzip >"downloads/redoubt-$version-image-x86_64.tar.gz"
      - name: Make a draft of the release
        working-directory: downloads
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum redoubt* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*

defaults:
  run:
    shell: bash
