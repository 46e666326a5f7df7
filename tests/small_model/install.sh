#!/bin/sh
# Installs llama.cpp and SmolLM2-135M-Instruct for the tests that need a real model.
# Needs micromamba and python3. What is already there is left alone.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
cache=${TTT_TEST_CACHE:-$HOME/.cache/tictactoe-bot-ci}
mkdir -p "$cache"

if [ ! -x "$cache/llama/bin/llama-server" ]; then
    micromamba create --yes --quiet --prefix "$cache/llama" --channel conda-forge 'llama.cpp=*=cpu*'
fi

if [ ! -s "$cache/smol.gguf" ]; then
    # The file is moved into place whole, so an interrupted run leaves no broken model behind.
    scratch=$(mktemp -d "$cache/scratch.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    python3 -m venv "$scratch/venv"
    "$scratch/venv/bin/pip" install --quiet --disable-pip-version-check huggingface_hub gguf
    for file in config.json tokenizer.json tokenizer_config.json model.safetensors; do
        "$scratch/venv/bin/hf" download --quiet --local-dir "$scratch/model" HuggingFaceTB/SmolLM2-135M-Instruct "$file"
    done
    "$scratch/venv/bin/python" "$here/to_gguf.py" "$scratch/model" "$scratch/smol.gguf"
    mv "$scratch/smol.gguf" "$cache/smol.gguf"
fi
