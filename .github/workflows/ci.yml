name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_TERM_COLOR: always

jobs:
  lint:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo clippy --locked --all-targets --no-default-features -- -D warnings
      - run: shellcheck packaging/deb .fuzz/run

  oldest-rust:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check with the version that Cargo.toml promises
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          cargo "+$version" check --locked

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked

  build:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [lint, oldest-rust, test]
    strategy:
      matrix:
        include:
          # The oldest Ubuntu, so that the program runs with an older C library too.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: rensa-${{ github.ref_name }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Gather the files
        run: |
          mkdir dist "$NAME"
          cp -r README.md LICENSE-* packaging/copyright docs levels "$NAME"
      - name: Pack for Linux and macOS
        if: runner.os != 'Windows'
        run: |
          cp "target/$TARGET/release/rensa" "$NAME"
          tar -czf "dist/$NAME.tar.gz" "$NAME"
      - name: Pack for Debian
        if: runner.os == 'Linux'
        run: packaging/deb "target/$TARGET/release/rensa" dist
      # A Windows prompt does not wait for a program with a window, so a console build comes too.
      - name: Pack for Windows
        if: runner.os == 'Windows'
        run: |
          cp "target/$TARGET/release/rensa.exe" "$NAME"
          cargo build --release --locked --target "$TARGET" --no-default-features
          cp "target/$TARGET/release/rensa.exe" "$NAME/rensa-cli.exe"
          7z a "dist/$NAME.zip" "$NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes rensa*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
