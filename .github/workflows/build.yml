name: Build

on:
  workflow_dispatch:
  push:
    tags: ["v*"]
  pull_request:
    paths: ["packaging/**", "pyproject.toml", ".github/workflows/build.yml"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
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
      - name: Install Inno Setup
        if: runner.os == 'Windows'
        shell: pwsh
        run: if (-not (Get-Command iscc -ErrorAction Ignore)) { choco install innosetup -y }

      - name: Build and try the wheel, the git URL and the frozen program
        run: python packaging/smoke.py

      - name: Install, try and uninstall, keeping the archive
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          $quiet = "/VERYSILENT", "/SUPPRESSMSGBOXES"
          $app = "$env:LOCALAPPDATA\Programs\Kvizovka Referee"
          $archive = "$env:LOCALAPPDATA\Kvizovka\archive.kvizovka"
          Start-Process (Get-Item dist\*-setup.exe).FullName $quiet -Wait
          python packaging/smoke.py frozen --built $app
          & "$app\kvizovka.exe" demo
          $before = (Get-FileHash $archive).Hash
          Start-Process "$app\unins000.exe" $quiet -Wait
          if (Test-Path "$app\kvizovka.exe") { throw "The program is still there." }
          if ((Get-FileHash $archive).Hash -ne $before) { throw "The archive has changed." }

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
