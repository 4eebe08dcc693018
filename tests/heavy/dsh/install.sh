#!/bin/sh
# Installs pnpm beside this file, for `dsh plugin add`. DSH itself is in the dependency group `dsh`.
set -eu
tools="$(cd "$(dirname "$0")" && pwd)/.node_cache"
version=10.34.10
if [ "$("$tools/bin/pnpm" --version 2>/dev/null)" != "$version" ]; then
    npm install --global --prefix "$tools" --ignore-scripts --no-audit --no-fund "pnpm@$version"
fi
