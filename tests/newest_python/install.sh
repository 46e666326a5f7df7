#!/bin/sh
# Installs the package on the newest Python that conda-forge has, for test_newest_python.py. Needs micromamba.
set -eu

cd "$(dirname "$0")/../.."
prefix=${TTT_TEST_CACHE:-$HOME/.cache/tictactoe-bot-ci}/newest-python

rm -rf "$prefix"
micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge python pip
# A host has no compiler, and no time for one: every library must come as a wheel.
"$prefix/bin/python" -m pip install --quiet --only-binary :all: --constraint constraints.txt .
"$prefix/bin/python" --version
