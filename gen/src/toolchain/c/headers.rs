//! Which headers a build read, and where a new one would be found in their place.

use super::mentions::{Mention, mentions};
use crate::error::Result;
use crate::process::Worker;
use crate::toolchain::cache::Inputs;
use crate::toolchain::job::Job;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// What the compiler says of itself under `-v`, given the user's flags and environment.
pub struct Setup {
    pub report: String,
    /// Where it looks for headers, or would if the folder were there.
    pub folders: Vec<PathBuf>,
    /// The programs that do its work.
    programs: Vec<PathBuf>,
    /// The names after `-include`.
    forced: Vec<PathBuf>,
}

impl Setup {
    pub fn ask(job: &Job, language: &str, worker: &mut Worker) -> Result<Option<Setup>> {
        let question = ["-E", "-v", "-x", language, "/dev/null"];
        let arguments = [&job.flags[..], &question.map(OsString::from)].concat();
        let Ok(run) = job.compiler.in_english().call(&arguments, worker)? else { return Ok(None) };
        Ok(String::from_utf8(run.stderr).ok().and_then(Setup::read))
    }

    fn read(report: String) -> Option<Setup> {
        let (before, list) = report.split_once("\n#include \"...\"")?;
        let listed = list.lines().filter_map(|line| line.strip_prefix(' '));
        let ignored = before.lines().filter(|line| line.starts_with("ignoring "));
        let folders = listed.chain(ignored.filter_map(|line| line.split('"').nth(1)));
        let commands =
            before.lines().filter(|line| line.starts_with(" /") || line.starts_with(" \""));
        let words = |line| str::split_whitespace(line).map(|word| word.trim_matches('"'));
        let arguments: Vec<&str> = commands.clone().flat_map(words).collect();
        let forced = arguments.windows(2).filter(|pair| pair[0] == "-include");
        Some(Setup {
            folders: folders.map(PathBuf::from).collect(),
            programs: commands.filter_map(|line| words(line).next()).map(PathBuf::from).collect(),
            forced: forced.map(|pair| pair[1].into()).collect(),
            report,
        })
    }

    pub fn forces_a_header(&self) -> bool {
        !self.forced.is_empty()
    }

    /// Nothing, if one of the files reaches another in a way that cannot be followed.
    pub fn inputs(&self, read: Vec<PathBuf>) -> Option<Inputs> {
        let mut names: BTreeSet<PathBuf> = self.forced.iter().cloned().collect();
        let mut sought = self.forced.clone();
        for file in &read {
            let bytes = fs::read(file).ok()?;
            for mention in mentions(&String::from_utf8_lossy(&bytes))? {
                let mut possible = match mention {
                    Mention::Angled(name) | Mention::Quoted(name) => vec![name.into()],
                    Mention::Computed => endings(&read),
                };
                // For a header of the source itself, GCC prefers a precompiled one.
                if let (true, [name]) = (*file == read[0], &possible[..]) {
                    possible.push(format!("{}.gch", name.display()).into());
                }
                if !matches!(mention, Mention::Angled(_)) {
                    sought.extend(possible.iter().map(|name| file.with_file_name(name)));
                }
                names.extend(possible);
            }
        }
        for folder in &self.folders {
            sought.extend(names.iter().map(|name| folder.join(name)));
        }
        sought.extend(self.programs.iter().cloned());
        Some(Inputs { read, sought, variables: Vec::new() })
    }

    /// Whether `header` is the compiler's own, and has no rival.
    pub fn has_only_one(&self, header: &str, its_neighbour: &str) -> bool {
        let mut holders = self.folders.iter().filter(|folder| folder.join(header).exists());
        let is_own = |folder: &Path| folder.join(its_neighbour).exists();
        holders.clone().next().is_some() && holders.all(|folder| is_own(folder))
    }
}

/// Every name by which one of the files could have been included.
fn endings(files: &[PathBuf]) -> Vec<PathBuf> {
    let of_file = |file: &PathBuf| -> Vec<PathBuf> {
        (0..file.iter().count()).map(|skipped| file.iter().skip(skipped).collect()).collect()
    };
    files.iter().flat_map(of_file).collect()
}
