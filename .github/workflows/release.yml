name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container's glibc, not the runner's, is the oldest that the download runs on.
          - system: ubuntu-latest
            container: quay.io/pypa/manylinux_2_28_x86_64
            executable: target/release/piao
          - system: windows-latest
            executable: target/release/piao.exe
          - system: macos-latest
            executable: target/release/piao
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - name: Install rustup in the container
        if: matrix.container
        run: |
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: .ci/package
      - name: Check what it needs of the player's system
        run: .ci/check-executable "$RUNNER_OS" ${{ matrix.executable }}
      - name: Play the whole campaign with what was built
        run: ${{ matrix.executable }} verify assets/routes/*.replay
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: |
            target/package/*.zip
            target/package/*.tar.gz
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./piao-*
        env:
          GH_TOKEN: ${{ github.token }}
