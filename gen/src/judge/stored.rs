//! Finds and reads the stored cases of one problem, and adds failures to them.

use super::suite::Test;
use crate::builtin::{Answer, AnyCase, Puzzle};
use crate::error::{Result, fault};
use crate::random::stable_hash;
use crate::text::escape;
use crate::text::input::{Flaw, TextFile};
use crate::text::words;
use crate::{home, store::pairs};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

const FAILURE_PREFIX: &str = "failed-";

pub struct Shelf {
    /// Saved failures first, as the likeliest to fail; then samples, as the easiest to read.
    pub inputs: Vec<PathBuf>,
    save_folder: PathBuf,
    failure_prefix: String,
}

impl Shelf {
    /// `only_problem` says that files directly in a folder that the user named are this problem's.
    pub fn open(
        name: &str,
        cases: Option<&Path>,
        save: Option<&Path>,
        only_problem: bool,
    ) -> Result<Shelf> {
        if let Some(folder) = cases.filter(|folder| !folder.is_dir()) {
            return fault(format!("--cases {} is not a folder", escape::path(folder)));
        }
        let own_folder = cases.map_or_else(|| home::in_project("cases"), PathBuf::from).join(name);
        let failure_prefix = format!("{FAILURE_PREFIX}{name}-");
        let is_own_failure = |path: &PathBuf| pairs::name(path).starts_with(&failure_prefix);

        let mut loose = cases.map_or(Ok(Vec::new()), crate::store::folder::inputs_in)?;
        loose.retain(|path| is_own_failure(path) || (only_problem && !is_failure(path)));
        let beside = cases.filter(|_| !loose.is_empty() && !own_folder.is_dir());
        let save_folder = save.or(beside).unwrap_or(&own_folder).to_path_buf();

        let mut inputs = [crate::store::folder::inputs_in(&own_folder)?, loose].concat();
        inputs.extend(
            crate::store::folder::inputs_in(&save_folder)?.into_iter().filter(is_own_failure),
        );
        let mut seen = HashSet::new();
        inputs.retain(|path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
        inputs.sort_by_key(|path| (!is_failure(path), !pairs::name(path).starts_with("sample")));
        Ok(Shelf { inputs, save_folder, failure_prefix })
    }

    /// The name comes from the input, so the same failure is saved once.
    pub fn save(&self, test: &Test) -> Result<PathBuf> {
        let stem = format!("{}{:08x}", self.failure_prefix, stable_hash(&test.input) >> 32);
        pairs::write(&self.save_folder, &stem, &test.input, Some(&test.expected))
    }
}

pub fn is_failure(path: &Path) -> bool {
    pairs::name(path).starts_with(FAILURE_PREFIX)
}

pub fn read_cases(problem: &Puzzle, input: &Path) -> Result<Vec<AnyCase>> {
    let source = TextFile::read(Some(input))?;
    problem.read_legal(&source.text).map_err(|flaw| source.error(flaw))
}

/// The answers to an input of so many cases, if it has a `.out` file.
pub fn read_answers(input: &Path, case_count: usize) -> Result<Option<Vec<Answer>>> {
    let Some(path) = pairs::answer_file(input) else { return Ok(None) };
    let source = TextFile::read(Some(&path))?;
    let mut answers = Vec::new();
    for (index, line) in source.text.lines().enumerate() {
        for token in line.split_whitespace() {
            answers.push(token.parse().map_err(|_| {
                let found = escape::short_line(token.as_bytes(), 40);
                source.error(Flaw {
                    line: index + 1,
                    cause: format!("found '{found}'; expected an integer"),
                })
            })?);
        }
    }
    if answers.len() != case_count {
        let found = words::counted(answers.len(), "answer");
        return fault(format!("{} holds {found}; expected {case_count}, one a case", source.name));
    }
    Ok(Some(answers))
}
