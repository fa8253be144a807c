//! `casegen test`

use super::options::{Checking, Helpers, Resources};
use super::own_problem::{MEMORY_LIMIT_MB, OwnProblem, TIME_LIMIT};
use crate::engine::{self, Answers, Judge, Sample, Tally};
use crate::error::{Outcome, Result, fault};
use crate::process::Pool;
use crate::process::verdict::Verdict;
use crate::report::failure::{self, COMES_AND_GOES, Length};
use crate::report::{self, Row, progress, remarks, terminal};
use crate::store::{pairs, samples};
use crate::text::{escape, words};
use clap::Args;
use std::path::PathBuf;
use std::slice;

const NAME: &str = "test";
/// Further failures get only their rows.
const MOST_DESCRIBED: usize = 5;

/// Run a solution on the samples, with a row for each
#[derive(Args)]
#[command(after_help = "Examples:
  casegen test mine.cpp
  casegen test mine.py data/ --tolerance 1e-6")]
pub struct Test {
    /// The program to judge: source code, or an executable
    solution: PathBuf,
    /// Inputs, or folders to search. Default: `test` if it is there, else the pairs in this folder
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    checking: Checking,
    #[command(flatten)]
    resources: Resources,
    /// Print a line of JSON; the rows go to standard error
    #[arg(long)]
    json: bool,
}

impl Test {
    pub fn run(&self) -> Result<Outcome> {
        let inputs = self.inputs()?;
        let own = OwnProblem {
            helpers: &Helpers::default(),
            checking: &self.checking,
            solutions: slice::from_ref(&self.solution),
            limits: self.resources.limits_or(TIME_LIMIT, MEMORY_LIMIT_MB),
            seed: 0,
            count: 0,
        };
        let mut pool = Pool::start(self.resources.jobs)?;
        let (problem, built) = own.build(&mut pool)?;
        let row = match &built[0] {
            Ok(program) => {
                let (problem, answers) = (&problem, &Answers::for_solutions(1));
                self.judge(
                    Judge { problem, program, answers, watch: progress::show },
                    &inputs,
                    &mut pool,
                )?
            }
            Err(message) => {
                self.say(failure::compile_error(&self.solution, message).trim_start())?;
                Row::new(NAME, &self.solution, Verdict::CompileError, Tally::default())
            }
        };
        remarks::on_run(&problem, &row.tally).iter().for_each(|remark| terminal::note(remark));
        self.json.then(|| terminal::print(row.json(None))).transpose()?;
        Ok(Outcome::passed_if(row.passed()))
    }

    fn inputs(&self) -> Result<Vec<PathBuf>> {
        let inputs = samples::find(&self.paths)?;
        let needs_answers = self.checking.checker.is_none() && self.checking.interactor.is_none();
        if inputs.iter().all(|input| needs_answers && pairs::answer_file(input).is_none()) {
            let places: Vec<String> = self.paths.iter().map(|path| escape::path(path)).collect();
            let places =
                if places.is_empty() { "test/ or this folder".into() } else { places.join(", ") };
            return fault(format!(
                "found no pair in {places}; expected NAME.in beside NAME.out or NAME.ans"
            ));
        }
        Ok(inputs)
    }

    fn judge(&self, judge: Judge, inputs: &[PathBuf], pool: &mut Pool) -> Result<Row> {
        let width = inputs.iter().map(|path| escape::path(path).chars().count()).max().unwrap_or(0);
        let (mut tally, mut verdicts, mut reports) = (Tally::default(), Vec::new(), String::new());
        engine::try_samples(judge, inputs, pool, |sample, pool| {
            tally.add(Tally::of(&sample.trial, judge.problem));
            if sample.trial.failed() && verdicts.len() < MOST_DESCRIBED {
                reports += &describe(judge, &sample, pool);
            }
            verdicts.extend(sample.trial.failed().then(|| sample.trial.verdict()));
            self.say(&report::samples::row(&sample.trial, width))
        })?;
        if verdicts.is_empty() {
            tally.check_compared(judge.problem)?;
        }
        let (failed, all) = (verdicts.len(), words::counted(inputs.len(), "sample"));
        self.say(&match failed {
            0 => format!("\nAC: passed {} of {all}\n", tally.checked),
            _ => format!("{reports}\nfailed {failed} of {all}\n"),
        })?;
        Ok(Row::new(
            NAME,
            &self.solution,
            verdicts.first().copied().unwrap_or(Verdict::Accepted),
            tally,
        ))
    }

    fn say(&self, text: &str) -> Result<()> {
        terminal::say(text, self.json)
    }
}

fn describe(judge: Judge, Sample { trial, comes_and_goes }: &Sample, pool: &mut Pool) -> String {
    let mut lines = vec![("found in", trial.test.label.clone())];
    lines.extend(comes_and_goes.then(|| ("but", COMES_AND_GOES.to_string())));
    lines.extend(engine::hints(judge, trial, trial, pool).into_iter().map(|hint| ("hint", hint)));
    failure::describe(judge, trial, Length::Full) + &failure::labelled(&lines)
}
