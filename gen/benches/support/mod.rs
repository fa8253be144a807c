//! What the benchmarks share: building programs, calling casegen, printing.
// Each benchmark uses a part of this.
#![allow(dead_code)]

#[allow(clippy::duplicate_mod)]
#[path = "../../src/text/table.rs"]
pub mod table;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

pub const CASEGEN: &str = env!("CARGO_BIN_EXE_casegen");
/// A small problem, with its programs in Python and in C++.
pub const SEGMENT: &str = "gen/benches/programs/best_segment";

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
    // A header that is built in the background would take a core from what is measured.
    command.env("XDG_CACHE_HOME", bench_folder()).env("CASEGEN_NO_PRECOMPILE", "1");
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

/// A member of a line of JSON, without its quotes.
pub fn member<'a>(json: &'a str, name: &str) -> &'a str {
    let (_, rest) = json.split_once(&format!("\"{name}\": ")).expect("the member is there");
    rest.split([',', '}']).next().unwrap_or_default().trim_matches('"')
}

/// Compiles a file of `SEGMENT` with `c++ -O2`, and returns the time that it took.
pub fn compile(name: &str, flags: &[&str], binary: &str) -> Duration {
    let mut compiler = Command::new("c++");
    compiler.arg("-O2").args(flags).arg(project(SEGMENT).join(name));
    let started = Instant::now();
    output_of(compiler.arg("-o").arg(bench_folder().join(binary)));
    started.elapsed()
}
