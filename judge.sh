#!/usr/bin/env bash
# Builds what is stale, then judges. The same as `casegen judge`; see ./judge.sh --help.
set -eu

script=$0
while [ -L "$script" ]; do
    link=$(readlink -- "$script")
    case $link in
        /*) script=$link ;;
        *) script=$(dirname -- "$script")/$link ;;
    esac
done
root=$(dirname -- "$script")

if ! command -v cargo >/dev/null; then
    echo "error: cargo is not on the PATH; judge.sh needs Rust 1.85 or later" >&2
    exit 2
fi

# RUSTFLAGS is meant for the solutions, and must not rebuild the judge.
casegen=$root/target/release/casegen
[ -x "$casegen" ] || echo "building casegen; this happens once" >&2
env -u RUSTFLAGS -u CARGO_BUILD_TARGET cargo build --quiet --release --locked --package casegen \
    --manifest-path="$root/Cargo.toml" --target-dir="$root/target" || exit 2

CASEGEN_SCRIPT=$root/judge.sh exec "$casegen" judge "$@"
