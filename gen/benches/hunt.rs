//! What `casegen hunt` finds from generated shapes alone, with and without mutation.

mod support;

use std::path::Path;
use std::time::Instant;
use support::{build, casegen, table};

/// The hunt's summary, and how long it took.
fn hunt(program: &Path, options: &str) -> String {
    let mut command = casegen(&format!("hunt checkers --seconds 30 {options}"));
    let started = Instant::now();
    let output = command.arg("--solution").arg(program).output().expect("casegen starts");
    let notes = String::from_utf8_lossy(&output.stderr);
    let summary = notes.lines().find(|line| line.starts_with("slowest")).expect(&notes);
    format!("{summary} (after {:.0?})", started.elapsed())
}

fn main() {
    let plain = build("gen/tests/wrong/chinese_checkers/plain_dfs.rs");
    let bounded = build("gen/benches/programs/bounded_dfs.rs");
    let mut rows = vec![["program", "search", "seed", "result"].map(String::from)];
    for (name, program, search, options) in [
        ("plain DFS", &plain, "mutation", "--time-limit 1"),
        ("bounded DFS", &bounded, "mutation", "--time-limit 30"),
        ("bounded DFS", &bounded, "generation", "--time-limit 30 --no-mutation"),
    ] {
        for seed in 1..=5 {
            let result = hunt(program, &format!("{options} --seed {seed}"));
            rows.push([name.into(), search.into(), seed.to_string(), result]);
        }
    }
    println!("{}", table::lay_out(&rows));
}
