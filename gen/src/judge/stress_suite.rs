//! The tests of anyone's problem, made by their generator and answered by their reference.

use super::suite::{Failure, Retrial, Suite, Test};
use super::{Pool, Program, Shelf, Worker, stored, verdict};
use crate::cli::{Judging, Stress};
use crate::error::{Error, Result, cannot, fault};
use crate::process::{Ending, Limits, MEGABYTE, Run};
use crate::text::escape;
use crate::text::input::TextFile;
use crate::{home, store::pairs, terminal};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const NAME: &str = "stress";
const DEFAULT_COUNT: usize = 1000;
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
const DEFAULT_MEMORY_LIMIT_MB: u64 = 256;
const FURTHER_SEEDS: usize = 500;
/// For each half of the further search: generating, and judging.
const FURTHER_TIME: Duration = Duration::from_secs(10);
/// How testlib says that the fault is not the solution's.
const CHECKER_FAILED: i32 = 3;

pub struct StressSuite<'a> {
    call: &'a Stress,
    generator: Program,
    reference: Program,
    checker: Option<Program>,
    limits: Limits,
    seed: u64,
    shelf: Shelf,
    stored: Vec<(PathBuf, Test)>,
}

impl<'a> StressSuite<'a> {
    pub fn new(call: &'a Stress, seed: u64, pool: &mut Pool) -> Result<StressSuite<'a>> {
        let Judging { cases, save, time_limit, memory_limit, .. } = &call.options;
        let shelf = Shelf::open(NAME, cases.as_deref(), save.as_deref(), true)?;
        let limits = verdict::limits(
            time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
            memory_limit.unwrap_or(DEFAULT_MEMORY_LIMIT_MB),
        );
        let (roles, files): (Vec<&str>, Vec<&Path>) = helpers(call).unzip();
        let mut programs = Vec::new();
        for (index, built) in super::build_all(&files, pool)?.into_iter().enumerate() {
            let name = format!("the {} {}", roles[index], escape::path(files[index]));
            let blame = |message| Error::Fault(format!("{name} does not compile:\n{message}"));
            let mut program = built.map_err(blame)?;
            program.name = name;
            programs.push(program);
        }
        let (generator, reference, checker) =
            (programs.remove(0), programs.remove(0), programs.pop());
        let mut suite = StressSuite {
            call,
            generator,
            reference,
            checker,
            limits,
            seed,
            shelf,
            stored: Vec::new(),
        };
        let paths = &suite.shelf.inputs;
        let tests = pool.map(paths.len(), |index, worker| suite.load(&paths[index], worker))?;
        suite.stored =
            paths.iter().zip(tests).filter_map(|(p, test)| Some((p.clone(), test?))).collect();
        Ok(suite)
    }

    /// All problems share one folder, so a saved failure counts only if this reference agrees with it.
    fn load(&self, path: &Path, worker: &mut Worker) -> Result<Option<Test>> {
        let is_failure = stored::is_failure(path);
        let read = |path: &Path| match is_failure {
            true => fs::read(path).map_err(cannot("read", path)),
            false => Ok(TextFile::read(Some(path))?.text.into_bytes()),
        };
        let (input, name) = (read(path)?, escape::path(path));
        let Some(expected) = pairs::answer_file(path).as_deref().map(read).transpose()? else {
            return self.answered(input, &name, worker).map(Some);
        };
        if is_failure {
            let run = worker.run(&self.reference, &[], &input, self.helper_limits())?;
            let crashed = verdict::abnormal_end(&run, self.helper_limits()).is_some();
            if crashed
                || crate::problem::compare::Comparison::default()
                    .difference(&expected, &run.stdout)
                    .map(|d| d.describe())
                    .is_some()
            {
                terminal::note(&format!(
                    "skipping {name}: this reference does not give its answer"
                ));
                return Ok(None);
            }
        }
        Ok(Some(Test { input, expected }))
    }

    /// Brute force is slow, so the helpers get more than the solution.
    fn helper_limits(&self) -> Limits {
        Limits {
            cpu: (5 * self.limits.cpu).max(Duration::from_secs(10)),
            memory_bytes: self.limits.memory_bytes.max(1024 * MEGABYTE),
            output_bytes: 256 * MEGABYTE,
        }
    }

    fn blame<T>(&self, helper: &Program, run: &Run, occasion: &str) -> Result<T> {
        let ending = verdict::abnormal_end(run, self.helper_limits());
        let cause = ending.map_or("printed nothing".to_string(), |ending| ending.1);
        let stderr = escape::block(&run.stderr, 5, 15);
        fault(format!("{} {cause}, on {occasion}\nstandard error:\n{stderr}", helper.name))
    }

    fn seed_of(&self, index: usize) -> u64 {
        self.seed.wrapping_add((index - self.stored.len()) as u64)
    }

    fn generate(&self, index: usize, worker: &mut Worker) -> Result<Vec<u8>> {
        let seed = self.seed_of(index).to_string();
        let run =
            worker.run(&self.generator, &[seed.as_str().into()], b"", self.helper_limits())?;
        if run.stdout.is_empty() || verdict::abnormal_end(&run, self.helper_limits()).is_some() {
            return self.blame(&self.generator, &run, &format!("seed {seed}"));
        }
        Ok(run.stdout)
    }

    fn answered(&self, input: Vec<u8>, origin: &str, worker: &mut Worker) -> Result<Test> {
        let run = worker.run(&self.reference, &[], &input, self.helper_limits())?;
        if verdict::abnormal_end(&run, self.helper_limits()).is_some() {
            let input = escape::block(&input, 15, 5);
            return self.blame(&self.reference, &run, &format!("{origin}:\n{}", input.trim_end()));
        }
        Ok(Test { input, expected: run.stdout })
    }
}

fn helpers(call: &Stress) -> impl Iterator<Item = (&'static str, &Path)> {
    let checker = call.checker.as_deref().map(|path| ("checker", path));
    [("generator", &*call.generator), ("reference", &*call.reference)].into_iter().chain(checker)
}

impl Suite for StressSuite<'_> {
    fn name(&self) -> &str {
        NAME
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    fn test_count(&self) -> usize {
        self.stored.len() + self.call.options.count.unwrap_or(DEFAULT_COUNT)
    }

    fn cases_in(&self, tests: usize) -> usize {
        tests
    }

    fn test(&self, index: usize, worker: &mut Worker) -> Result<Test> {
        match self.stored.get(index) {
            Some((_, test)) => Ok(test.clone()),
            None => self.answered(self.generate(index, worker)?, &self.origin(index), worker),
        }
    }

    fn origin(&self, index: usize) -> String {
        match self.stored.get(index) {
            Some((path, _)) => escape::path(path),
            None => format!("the input of seed {}", self.seed_of(index)),
        }
    }

    fn check(&self, test: &Test, output: &[u8], worker: &mut Worker) -> Result<Option<String>> {
        let Some(checker) = &self.checker else {
            return Ok(crate::problem::compare::Comparison::default()
                .difference(&test.expected, output)
                .map(|d| d.describe()));
        };
        let mut files: Vec<OsString> = Vec::new();
        for (name, bytes) in
            [("input", &test.input[..]), ("output", output), ("answer", &test.expected)]
        {
            let path = worker.scratch().join(name);
            fs::write(&path, bytes).map_err(cannot("write", &path))?;
            files.push(path.into());
        }
        let run = worker.run(checker, &files, b"", self.helper_limits())?;
        let code = if let Ending::Exited(status) = run.ending { status.code() } else { None };
        match code {
            Some(0) => Ok(None),
            None | Some(CHECKER_FAILED) => {
                let input = escape::block(&test.input, 15, 5);
                self.blame(checker, &run, &format!("this input:\n{}", input.trim_end()))
            }
            Some(code) => {
                let said = escape::block(&[run.stderr, run.stdout].concat(), 5, 5);
                Ok(Some(format!(
                    "was refused by {} with exit code {code}:\n{}",
                    checker.name,
                    said.trim_end()
                )))
            }
        }
    }

    fn reduce(
        &self,
        index: usize,
        failure: &mut Failure,
        program: &Program,
        pool: &mut Pool,
    ) -> Result<Option<String>> {
        if index < self.stored.len() {
            return Ok(None);
        }
        // A helper that fails here must not hide the failure in hand.
        let deadline = Instant::now() + FURTHER_TIME;
        let lengths = pool.map(FURTHER_SEEDS, |step, worker| {
            terminal::progress(|| format!("looking for a shorter input: {step} generated"));
            let input =
                (Instant::now() < deadline).then(|| self.generate(index + 1 + step, worker));
            Ok(input.and_then(Result::ok).map(|input| (input.len(), index + 1 + step)))
        })?;
        let (length, seen) = (failure.test.input.len(), lengths.iter().flatten().count());
        let mut shorter: Vec<(usize, usize)> =
            lengths.into_iter().flatten().filter(|l| l.0 < length).collect();
        shorter.sort_unstable();

        let (retrial, deadline) =
            (Retrial::new(self, program, failure), Instant::now() + FURTHER_TIME);
        let found = pool.find_first(shorter.len(), |place, worker| {
            terminal::progress(|| format!("looking for a shorter input: {place} judged"));
            let test = (Instant::now() < deadline).then(|| self.test(shorter[place].1, worker));
            let test = test.and_then(Result::ok).filter(|test| test.input.len() < length);
            Ok(test.and_then(|test| retrial.fails_alike(test, worker).ok().flatten()))
        })?;
        let Some((place, shortest)) = found else {
            return Ok(Some(format!("{seen} further seeds showed no shorter failure")));
        };
        *failure = shortest;
        Ok(Some(format!(
            "the shortest failure in {seen} further seeds is {}",
            self.origin(shorter[place].1)
        )))
    }

    fn command(&self) -> String {
        let option =
            |(role, path): (&str, &Path)| format!(" --{role} {}", escape::shell_path(path));
        home::command(NAME) + &helpers(self.call).map(option).collect::<String>()
    }
}
