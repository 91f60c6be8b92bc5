#!/usr/bin/env bash
# Rewrites the pins from pyproject.toml. Needs uv. Pass --upgrade to move to newer releases.
set -euo pipefail
cd "$(dirname "$0")/.."
plain=(--quiet --no-hashes --no-header --no-annotate --no-emit-project)
uv export "${plain[@]}" "$@" --no-dev --output-file packaging/requirements.txt
uv export "${plain[@]}" --output-file packaging/requirements-dev.txt
uv export "${plain[@]}" --no-dev --group build --output-file packaging/requirements-build.txt
uv export "${plain[@]}" --group benchmark --output-file packaging/requirements-benchmark.txt
