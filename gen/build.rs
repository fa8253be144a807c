//! Gives one clear error on a system that casegen cannot run on.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = |key: &str| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    // The declarations in src/process/sys.rs are right for these alone.
    if !matches!((&*target("OS"), &*target("POINTER_WIDTH")), ("linux" | "macos", "64")) {
        println!("cargo::error=casegen needs 64-bit Linux or macOS. On Windows, build it in WSL.");
    }
}
