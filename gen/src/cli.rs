//! The command line, which is a contract: scripts rely on it.

use crate::error::{Result, fault};
use crate::terminal;
use crate::text::escape;
use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser};
use std::path::PathBuf;
use std::time::Duration;

const MAX_COUNT: u64 = 1_000_000_000_000;
const MAX_SECONDS: f64 = 1e6;

/// Generates, judges, shrinks and explains cases for contest programs
#[derive(Parser)]
#[command(
    name = "casegen",
    version,
    after_help = "\
A PROBLEM is a name from `casegen list`, or any part of one that is unique.
Exit 0: all is well. 1: a solution failed, or an input was refused. 2: the call, the input or the
tool is at fault.

Examples:
  casegen judge cube --solution mine.cpp
  casegen stress --generator gen.py --reference brute.py --solution mine.rs"
)]
pub enum Command {
    /// Show the problems, their shapes and their limits
    #[command(after_help = "Example:\n  casegen list")]
    List,
    /// Print generated cases, or write them with their answers
    #[command(after_help = "Examples:
  casegen generate cube --shape ring --seed 7
  casegen generate checkers --count 50 --out tests")]
    Generate(Generate),
    /// Print the reference's answers
    #[command(
        after_help = "Examples:\n  echo 3 5 | casegen answer desert\n  casegen answer cube grids.in"
    )]
    Answer {
        /// A name from `casegen list`, or a unique part of one
        problem: String,
        /// Default: standard input
        file: Option<PathBuf>,
    },
    /// Hold inputs to the statement's limits
    #[command(after_help = "Example:\n  casegen validate cube cases/painted_cube/*.in")]
    Validate {
        /// A name from `casegen list`, or a unique part of one
        problem: String,
        /// Default: standard input
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Show the steps behind each answer
    #[command(after_help = "Examples:
  echo 4 7 | casegen explain desert
  casegen explain checkers board.in --svg board.svg")]
    Explain(Explain),
    /// Judge solutions on stored and generated cases, and shrink what they fail
    #[command(after_help = "Examples:
  casegen judge
  casegen judge cube --solution mine.cpp
  RUSTFLAGS='-C overflow-checks' casegen judge desert --solution mine.rs --seed 7")]
    Judge(Judge),
    /// Judge solutions to any problem, given a generator and a reference
    #[command(after_help = "Examples:
  casegen stress --generator gen.py --reference brute.py --solution mine.cpp
  casegen stress --generator gen.py --reference brute.py --solution mine.cpp --checker check.cpp")]
    Stress(Stress),
    /// Search for the case that costs a program the most CPU time
    #[command(
        after_help = "Example:\n  casegen hunt checkers --solution mine.cpp --seconds 60 > worst.in"
    )]
    Hunt(Hunt),
}

#[derive(Args)]
pub struct Generate {
    /// A name from `casegen list`, or a unique part of one
    pub problem: String,
    /// Default: all shapes, from small to large
    #[arg(long, value_name = "NAME")]
    pub shape: Option<String>,
    /// Default: a new one, shown on standard error
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from(0, MAX_COUNT))]
    pub count: usize,
    /// Write a .in and a .out file for each case here
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
}

#[derive(Args)]
pub struct Explain {
    /// A name from `casegen list`, or a unique part of one
    pub problem: String,
    /// Default: standard input
    pub file: Option<PathBuf>,
    /// Print a line of JSON a case
    #[arg(long)]
    pub json: bool,
    /// Also draw the cases. Replaces only a picture that casegen drew
    #[arg(long, value_name = "OUT")]
    pub svg: Option<PathBuf>,
}

#[derive(Args)]
pub struct Judge {
    /// Default: all, or the one that a solution's file is named after
    #[arg(value_name = "PROBLEM")]
    pub problems: Vec<String>,
    /// Judge this and not solutions/PROBLEM.rs: Rust, C, C++, Python or an executable. May be repeated
    #[arg(long = "solution", value_name = "FILE")]
    pub solutions: Vec<PathBuf>,
    #[command(flatten)]
    pub options: Judging,
}

#[derive(Args)]
pub struct Stress {
    /// Prints one input. Its first argument is the seed
    #[arg(long, value_name = "FILE")]
    pub generator: PathBuf,
    /// Prints the right answer
    #[arg(long, value_name = "FILE")]
    pub reference: PathBuf,
    /// Rust, C, C++, Python or an executable. May be repeated
    #[arg(long = "solution", value_name = "FILE", required = true)]
    pub solutions: Vec<PathBuf>,
    /// Called with the files INPUT OUTPUT ANSWER; exit 0 accepts
    #[arg(long, value_name = "FILE")]
    pub checker: Option<PathBuf>,
    #[command(flatten)]
    pub options: Judging,
}

#[derive(Args)]
pub struct Judging {
    /// Generated cases a problem, after the stored ones. Default: see `list`; 1000 for stress
    #[arg(long, value_name = "N", value_parser = from(0, MAX_COUNT))]
    pub count: Option<usize>,
    /// The same seed gives the same cases. Default: a new one
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Generate only this shape (not for stress)
    #[arg(long, value_name = "NAME")]
    pub shape: Option<String>,
    /// Cases in one run (not for stress). Default: 10, but 1 for a --solution whose source gives one
    #[arg(long, value_name = "N", value_parser = from(1, MAX_COUNT))]
    pub batch: Option<usize>,
    /// CPU time a run. Default: the problem's; 2 for stress
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Peak memory a run. Default: the problem's; 256 for stress
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..=1 << 24))]
    pub memory_limit: Option<u64>,
    #[command(flatten)]
    pub cores: Cores,
    /// Where the stored cases are. Default: cases
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    /// Where a failing case goes. Default: beside the stored cases
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Print a line of JSON a solution; reports go to standard error
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Hunt {
    /// A name from `casegen list`, or a unique part of one
    pub problem: String,
    /// Rust, C, C++, Python or an executable
    #[arg(long, value_name = "FILE")]
    pub solution: PathBuf,
    /// How long to search
    #[arg(long, value_name = "N", default_value = "30", value_parser = seconds)]
    pub seconds: Duration,
    /// Default: a new one, shown on standard error
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Stop at a case that takes longer. Default: the problem's
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Copies of the case in each run, for a program so fast that start-up hides its work
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = from(1, 100_000))]
    pub repeat: usize,
    /// Only generate
    #[arg(long)]
    pub no_mutation: bool,
    /// Where the stored cases are. Default: cases
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    #[command(flatten)]
    pub cores: Cores,
}

#[derive(Args)]
pub struct Cores {
    /// Runs at a time. Default: one a core
    #[arg(long, value_name = "N", value_parser = from(1, 256))]
    pub jobs: Option<usize>,
}

fn from(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=MAX_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("expected seconds from 0.001 to {MAX_SECONDS}, such as 2 or 0.5")),
    }
}

/// `None` when the call only asked for help or the version.
pub fn parse() -> Result<Option<Command>> {
    let error = match Command::try_parse() {
        Ok(command) => return Ok(Some(command)),
        Err(error) => error,
    };
    // The message may quote an argument.
    let lines: Vec<String> =
        error.to_string().lines().map(|l| escape::line(l.as_bytes())).collect();
    let message = lines.join("\n");
    match message.strip_prefix("error: ") {
        _ if !error.use_stderr() => terminal::print(&format!("{message}\n")).map(|()| None),
        Some(cause) => fault(cause),
        None => fault(format!("no command was given\n\n{message}")),
    }
}
