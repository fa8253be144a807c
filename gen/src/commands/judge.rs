//! `casegen judge`: decides which solution meets which problem.

use crate::builtin::{PUZZLES, Puzzle};
use crate::cli::Judge;
use crate::error::{Outcome, Result, fault};
use crate::judge::{Pool, ProblemSuite, Session, Shelf, Suite};
use crate::text::escape;
use crate::{home, random};
use std::path::{Path, PathBuf};

pub fn run(call: &Judge) -> Result<Outcome> {
    let (options, ours) = (&call.options, call.solutions.is_empty());
    let seed = options.seed.unwrap_or_else(random::fresh_seed);
    let pairings = pairings(call)?;
    let mut suites = Vec::new();
    for (problem, _) in &pairings {
        let (cases, save) = (options.cases.as_deref(), options.save.as_deref());
        let shelf = Shelf::open(problem.name, cases, save, pairings.len() == 1)?;
        suites.push(ProblemSuite::new(problem, options, seed, shelf, ours)?);
    }
    let mut entries: Vec<(&dyn Suite, &Path)> = Vec::new();
    for (suite, (_, files)) in suites.iter().zip(&pairings) {
        entries.extend(files.iter().map(|file| (suite as &dyn Suite, file.as_path())));
    }
    Session { options, seed, ours }.judge(&entries, &mut Pool::start(options.cores.jobs)?)
}

/// Each problem to judge, with its solutions.
fn pairings(call: &Judge) -> Result<Vec<(&'static Puzzle, Vec<PathBuf>)>> {
    let mut problems: Vec<&Puzzle> = Vec::new();
    for name in &call.problems {
        let problem = crate::builtin::named(name)?;
        problems.extend(problems.iter().all(|other| other.name != problem.name).then_some(problem));
    }
    if call.solutions.is_empty() {
        if problems.is_empty() {
            problems = all_with_shape(call.options.shape.as_deref());
        }
        return problems
            .into_iter()
            .map(|problem| Ok((problem, vec![our_solution(problem)?])))
            .collect();
    } else if !problems.is_empty() {
        return Ok(problems.into_iter().map(|problem| (problem, call.solutions.clone())).collect());
    }
    let mut pairings: Vec<_> = PUZZLES.iter().map(|&problem| (problem, Vec::new())).collect();
    for file in &call.solutions {
        pairings[problem_named_by(file)?].1.push(file.clone());
    }
    pairings.retain(|pairing| !pairing.1.is_empty());
    Ok(pairings)
}

/// If none has the shape, all are returned, and the first will say so.
fn all_with_shape(name: Option<&str>) -> Vec<&'static Puzzle> {
    let has_it = |problem: &&Puzzle| problem.shapes.iter().any(|shape| Some(shape.name) == name);
    let found: Vec<&Puzzle> = PUZZLES.iter().copied().filter(has_it).collect();
    if found.is_empty() { PUZZLES.to_vec() } else { found }
}

fn our_solution(problem: &Puzzle) -> Result<PathBuf> {
    let path = home::in_project(&format!("solutions/{}.rs", problem.name));
    if !path.exists() {
        let path = escape::path(&path);
        return fault(format!(
            "no solution to judge: there is no {path}; name one with --solution FILE"
        ));
    }
    Ok(path)
}

/// The place in `PUZZLES` of the only problem with a word of its name in the file's.
fn problem_named_by(file: &Path) -> Result<usize> {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named = |&place: &usize| PUZZLES[place].name.split('_').any(|word| stem.contains(word));
    if let [place] = (0..PUZZLES.len()).filter(is_named).collect::<Vec<_>>()[..] {
        return Ok(place);
    }
    let names: Vec<&str> = PUZZLES.iter().map(|problem| problem.name).collect();
    let (file, names) = (escape::path(file), names.join(", "));
    fault(format!("which problem does {file} solve? Expected one of {names} before the options"))
}
