//! What the judge prints.

use super::suite::{Failure, Suite};
use super::verdict::Verdict;
use crate::cli::Judging;
use crate::process::{MEGABYTE, Usage};
use crate::terminal;
use crate::text::words;
use crate::text::{escape, table};
use crate::toolchain;
use std::path::{Path, PathBuf};

/// How one solution did.
pub struct Row {
    problem: String,
    solution: PathBuf,
    pub verdict: Verdict,
    /// Up to and including the first run that failed.
    pub cases: usize,
    pub worst: Usage,
    pub saved: Option<PathBuf>,
}

impl Row {
    pub fn new(problem: &str, solution: &Path) -> Row {
        let (problem, solution) = (problem.into(), solution.into());
        Row {
            problem,
            solution,
            verdict: Verdict::Accepted,
            cases: 0,
            worst: Usage::default(),
            saved: None,
        }
    }

    pub fn json(&self, seed: u64) -> String {
        let path = |path: &Path| escape::json_string(&path.to_string_lossy());
        format!(
            "{{\"problem\": \"{}\", \"solution\": {}, \"verdict\": \"{}\", \"cases\": {}, \
             \"seed\": {seed}, \"saved\": {}}}\n",
            self.problem,
            path(&self.solution),
            self.verdict.code(),
            self.cases,
            self.saved.as_deref().map_or("null".to_string(), path),
        )
    }

    fn cells(&self) -> [String; 6] {
        let measured = |figure: String| if self.cases == 0 { "-".to_string() } else { figure };
        [
            self.problem.clone(),
            self.verdict.code().to_string(),
            self.cases.to_string(),
            measured(words::duration(self.worst.cpu)),
            measured(format!("{:.1} MB", self.worst.peak_bytes as f64 / MEGABYTE as f64)),
            escape::path(&self.solution),
        ]
    }
}

pub fn summary(rows: &[Row]) -> String {
    let header =
        ["problem", "verdict", "cases", "slowest run", "memory", "solution"].map(String::from);
    let cells: Vec<[String; 6]> = [header].into_iter().chain(rows.iter().map(Row::cells)).collect();
    let table = table::lay_out(&cells);
    let mut lines = table.lines();
    let mut text = format!("\n{}\n", lines.next().unwrap_or_default());
    for (line, row) in lines.zip(rows) {
        text += &(terminal::coloured(line, row.verdict == Verdict::Accepted) + "\n");
    }
    text
}

pub fn failure(name: &str, failure: &Failure, labelled: &[(&str, String)]) -> String {
    let Failure { test, verdict, cause, run } = failure;
    let mut text = format!("\n{}: {name} {cause}\n", verdict.code());
    text += &format!("input:\n{}", escape::block(&test.input, 45, 5));
    text += &format!("expected:\n{}", escape::block(&test.expected, 15, 5));
    text += &format!("output:\n{}", escape::block(&run.stdout, 15, 5));
    if !run.stderr.is_empty() {
        text += &format!("standard error:\n{}", escape::block(&run.stderr, 5, 15));
    }
    let rows: Vec<_> =
        labelled.iter().map(|(label, line)| [format!("{label}:"), line.clone()]).collect();
    text + &table::lay_out(&rows)
}

pub fn repeat_command(
    suite: &dyn Suite,
    solution: Option<&Path>,
    options: &Judging,
    seed: u64,
) -> String {
    let settings = toolchain::settings(solution.unwrap_or(Path::new("ours.rs"))).into_iter();
    let mut words: Vec<String> =
        settings.map(|(name, value)| format!("{name}={}", escape::shell_word(value))).collect();
    words.push(suite.command());
    let values = [
        ("solution", solution.map(escape::shell_path)),
        ("seed", Some(seed.to_string())),
        ("count", options.count.map(|count| count.to_string())),
        ("shape", options.shape.as_ref().map(escape::shell_word)),
        ("batch", options.batch.map(|batch| batch.to_string())),
        ("time-limit", options.time_limit.map(|limit| limit.as_secs_f64().to_string())),
        ("memory-limit", options.memory_limit.map(|limit| limit.to_string())),
        ("cases", options.cases.as_deref().map(escape::shell_path)),
        ("save", options.save.as_deref().map(escape::shell_path)),
    ];
    words.extend(
        values.into_iter().filter_map(|(name, value)| Some(format!("--{name} {}", value?))),
    );
    words.join(" ")
}
