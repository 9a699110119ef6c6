name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  android:
    name: The Maven repository and the Rust reference
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - name: Build with the runner's SDK and NDK
        run: scripts/android library -Pwarpline.minSdk=24
      - run: cargo doc --locked --no-deps --lib --package warpline
      - name: Pack
        run: |
          test -d "dist/maven/dev/warpline/warpline/${GITHUB_REF_NAME#v}"
          tar -czf warpline-maven.tar.gz -C dist maven
          tar -czf warpline-rustdoc.tar.gz -C target doc
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: warpline-*.tar.gz

  swift:
    name: The Swift package and its reference
    runs-on: macos-26
    timeout-minutes: 60
    env:
      DEVELOPER_DIR: /Applications/Xcode_26.6.app/Contents/Developer
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/rust
      - run: scripts/swift-docs
      - run: scripts/swift-package
      - name: Build the example on the package, by a git URL
        working-directory: ios/Example
        run: |
          WARPLINE_URL="file://$GITHUB_WORKSPACE/dist/Warpline" \
            xcodebuild -quiet -scheme Gazette -destination generic/platform=iOS build
      # As an archive, because an artifact would lose the package's .git.
      - name: Pack
        run: |
          git -C dist/Warpline rev-parse --verify "refs/tags/${GITHUB_REF_NAME#v}"
          tar -czf warpline-swift.tar.gz -C dist Warpline
          tar -czf warpline-docc.tar.gz -C dist WarplineUI.doccarchive
      - uses: actions/upload-artifact@v4
        with:
          name: swift
          path: warpline-*.tar.gz

  publish:
    needs: [android, swift]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes warpline-*.tar.gz
      - name: Push the Swift package's tag
        if: vars.SWIFT_PACKAGE_URL != ''
        env:
          URL: ${{ vars.SWIFT_PACKAGE_URL }}
          KEY: ${{ secrets.SWIFT_PACKAGE_KEY }}
        run: |
          tar -xzf warpline-swift.tar.gz
          (umask 077 && printf '%s\n' "$KEY" >"$RUNNER_TEMP/key")
          GIT_SSH_COMMAND="ssh -i $RUNNER_TEMP/key" git -C Warpline push "$URL" --tags
