//! Finds the pairs that a downloader or a problem package leaves.

use super::failure_name::is_guessed;
use super::pairs;
use crate::error::{Result, cannot};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Where `oj download` puts them.
const USUAL_FOLDER: &str = "test";
/// A Kattis package keeps in these what its validators must refuse.
const ILLEGAL_FOLDERS: [&str; 3] = ["invalid_input", "invalid_inputs", "invalid_output"];

/// The inputs at or below `paths`. With none, those of the usual folder or else of this one.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut finder = Finder::default();
    match paths {
        [] if Path::new(USUAL_FOLDER).is_dir() => finder.search(Path::new(USUAL_FOLDER))?,
        [] => {
            let names = in_order(Path::new("."))?.into_iter();
            let names = names.filter_map(|path| Some(PathBuf::from(path.file_name()?)));
            finder.inputs.extend(names.filter(|path| is_sample(path)));
        }
        _ => paths.iter().try_for_each(|path| finder.add_named(path))?,
    }
    Ok(finder.inputs)
}

#[derive(Default)]
struct Finder {
    inputs: Vec<PathBuf>,
    /// Links may lead in a circle.
    searched: HashSet<PathBuf>,
}

impl Finder {
    fn add_named(&mut self, path: &Path) -> Result<()> {
        if path.metadata().map_err(cannot("read", path))?.is_dir() {
            return self.search(path);
        }
        // `test/*` names the answers too.
        let is_answer = path.extension().is_some_and(|e| e == "out" || e == "ans" || e == "a");
        let inputs = [path.with_extension("in"), path.with_extension("")];
        let input = inputs.into_iter().find(|input| is_answer && input.is_file());
        let input = input.unwrap_or_else(|| path.into());
        if !self.inputs.contains(&input) {
            self.inputs.push(input);
        }
        Ok(())
    }

    fn search(&mut self, folder: &Path) -> Result<()> {
        if !self.searched.insert(folder.canonicalize().map_err(cannot("read", folder))?) {
            return Ok(());
        }
        for path in in_order(folder)? {
            if is_sample(&path) {
                self.inputs.push(path);
            } else if path.is_dir() && !ILLEGAL_FOLDERS.contains(&&*pairs::name(&path)) {
                self.search(&path)?;
            }
        }
        Ok(())
    }
}

fn is_sample(path: &Path) -> bool {
    let is_polygons = || {
        pairs::name(path).bytes().all(|byte| byte.is_ascii_digit())
            && path.with_extension("a").is_file()
    };
    (pairs::is_input(path) || is_polygons()) && !is_guessed(path) && !path.is_dir()
}

/// As people count: `sample-2` before `sample-10`.
fn in_order(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = pairs::entries(folder)?;
    paths.sort_by_cached_key(|path| {
        let name = pairs::name(path).into_bytes();
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let key = |run: &[u8]| {
            (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())
        };
        runs.map(key).collect::<Vec<_>>()
    });
    Ok(paths)
}
