name: Test and build

on:
  workflow_dispatch:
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
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Run the tests
        if: runner.os != 'Linux'
        run: python packaging/start.py test
      - name: Run the tests and the linters
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends \
            libglib2.0-0 libgl1 libegl1 libfontconfig1 libxkbcommon0 libdbus-1-3
          .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
        with:
          # The smoke test clones this checkout.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Install a display and Qt's libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends xvfb xauth xdotool imagemagick \
            libglib2.0-0 libgl1 libegl1 libfontconfig1 libxkbcommon0 libdbus-1-3 \
            libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
      - name: Install NSIS, and make the screen a laptop's
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis -y --no-progress
          Set-DisplayResolution -Width 1920 -Height 1080 -Force

      - name: Build and try the wheel, the git URL and the frozen program
        run: python packaging/smoke.py

      - name: Try the installer and the portable zip
        if: runner.os == 'Windows'
        run: python packaging/smoke.py installer portable

      # An artifact keeps neither links nor the right to execute.
      - name: Pack the folder
        if: runner.os == 'Linux'
        run: tar -C dist -czf dist/kvizovka-linux.tar.gz kvizovka
      - name: Pack the bundle
        if: runner.os == 'macOS'
        run: ditto -c -k --keepParent "dist/Kvizovka Referee.app" dist/kvizovka-macos.zip

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: kvizovka-${{ runner.os }}
          path: |
            dist/*.whl
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
            build/smoke/*.png
