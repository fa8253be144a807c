//! What the benchmarks share: building programs, calling casegen, printing.
// Each benchmark uses a part of this.
#![allow(dead_code)]

#[allow(clippy::duplicate_mod)]
#[path = "../../src/text/table.rs"]
pub mod table;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const CASEGEN: &str = env!("CARGO_BIN_EXE_casegen");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Where programs are built and run. It holds no stored cases.
pub fn bench_folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench");
    fs::create_dir_all(&folder).expect("the target folder is writable");
    folder
}

/// Builds one file of the project as a judge does.
pub fn build(source: &str) -> PathBuf {
    let binary = bench_folder().join(Path::new(source).file_stem().expect("a file's name"));
    let mut rustc = Command::new("rustc");
    output_of(rustc.args(["-O", "--edition=2021", "-o"]).arg(&binary).arg(project(source)));
    binary
}

pub fn casegen(words: &str) -> Command {
    let mut command = Command::new(CASEGEN);
    command.args(words.split(' ')).current_dir(bench_folder());
    command
}

pub fn output_of(command: &mut Command) -> String {
    let output = command.output().expect("the program starts");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).expect("the output is text")
}

pub fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}
