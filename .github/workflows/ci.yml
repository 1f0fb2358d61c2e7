name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, rust: "1.95" }
          - { os: macos-latest, rust: "1.95" }
          - { os: windows-latest, rust: "1.95" }
          # What we advise where there is no administrator.
          - { os: windows-latest, rust: 1.95-x86_64-pc-windows-gnu }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ matrix.rust }} --profile default && rustup default ${{ matrix.rust }}
        shell: bash
      - if: runner.os == 'Linux'
        uses: actions/setup-node@v7
        with:
          node-version: 24
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os == 'Linux'
        uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v7
        with:
          name: turtle-maze-page
          path: target/site/turtle-maze*.html
      - if: runner.os != 'Linux'
        run: cargo test --locked

  # Students install today's Rust. Cargo moves its files about, and rustc rewords the errors that the advice goes by.
  stable:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo test --locked
      - run: cargo test --locked --no-default-features --test course

  # The sandbox calls rustc and its linker with a bare environment, and what they need differs by system and by release.
  classroom:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown && rustup default stable
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # This installs the packages that the test needs too.
      - run: cargo site
      - run: npm --prefix web run test:smoke

  # It publishes the very site that was tested.
  site:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5

  program:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    strategy:
      matrix:
        include:
          # Debian 12's C library is old enough for the program to start on older systems too.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm", name: linux-x86_64 }
          # A school's computer may lack Visual C++'s libraries, and its users the right to add them.
          - { os: windows-latest, name: windows-x86_64, flags: -C target-feature=+crt-static }
          - { os: macos-latest, name: macos-arm64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      NAME: turtle-maze-${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo install --locked --path . --root built
      - run: built/bin/turtle-maze save trial.pdf --answers
      - run: mv built/bin "$NAME" && cp README.md LICENSE-* assets/DejaVuSans-LICENSE.txt "$NAME"
      - if: runner.os == 'Windows'
        run: 7z a "$NAME.zip" "$NAME"
      - if: runner.os != 'Windows'
        run: tar -czf "$NAME.tar.gz" "$NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.*

  release:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: turtle-maze-*
          merge-multiple: true
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" --clobber ./turtle-maze-* turtle-maze.html
