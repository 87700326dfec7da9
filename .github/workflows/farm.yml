# Tests every change, and releases every tag that `cargo xtask bump` makes. docs/release.md lists the secrets.
name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # A release runs the tests itself.
    if: github.ref_type != 'tag'
    runs-on: ubuntu-24.04
    # As root, so that xtask installs what it needs.
    container: rust:1.95-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            /usr/local/cargo/registry
            target
          key: test-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
          restore-keys: test-
      - run: cargo xtask play -- --version
      - run: cargo xtask test

  release:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    # Its glibc is the oldest that the Linux packages will run on.
    container: rust:1.95-bookworm
    timeout-minutes: 300
    environment: release
    concurrency: release
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: The tag is the version's
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: cargo xtask doctor --fix
      - name: Put the keys outside the checkout
        env:
          KEYSTORE: ${{ secrets.KEYSTORE_BASE64 }}
          SSH_KEY: ${{ secrets.SSH_KEY }}
          KNOWN_HOSTS: ${{ secrets.KNOWN_HOSTS }}
        run: |
          umask 077
          cd "$RUNNER_TEMP"
          printf '%s' "$KEYSTORE" | base64 --decode >farm.jks
          printf '%s\n' "$SSH_KEY" >key
          printf '%s\n' "$KNOWN_HOSTS" >known_hosts
          printf 'IdentityFile %s/key\nUserKnownHostsFile %s/known_hosts\n' "$PWD" "$PWD" >ssh_config
      - name: Release
        env:
          GRANDPAS_FARM_KEY_ALIAS: ${{ vars.KEY_ALIAS }}
          GRANDPAS_FARM_KEYSTORE_PASSWORD: ${{ secrets.KEYSTORE_PASSWORD }}
          DESTINATION: ${{ vars.DESTINATION }}
          ADDRESS: ${{ contains(github.ref_name, '-') && vars.BETA_SITE || vars.SITE }}
        run: |
          export GRANDPAS_FARM_KEYSTORE="$RUNNER_TEMP/farm.jks"
          cargo xtask release --to "$DESTINATION" --site "$ADDRESS" --ssh-config "$RUNNER_TEMP/ssh_config"
