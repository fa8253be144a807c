//! Where the project's folders are, and how the user called us.
//!
//! `judge.sh` puts its own path in CASEGEN_SCRIPT. Without it the project is the current folder.

use crate::text::escape;
use std::env;
use std::path::{Path, PathBuf};

fn script() -> Option<PathBuf> {
    env::var_os("CASEGEN_SCRIPT").map(PathBuf::from)
}

pub fn in_project(path: &str) -> PathBuf {
    let script = script();
    let root = script.as_deref().and_then(Path::parent).filter(|&root| root != Path::new("."));
    root.unwrap_or(Path::new("")).join(path)
}

/// Where built programs are kept between runs.
pub fn cache() -> Option<PathBuf> {
    if script().is_some() {
        return Some(in_project("target/judged"));
    }
    let folder = |name: &str| env::var_os(name).map(PathBuf::from).filter(|p| p.is_absolute());
    let caches = folder("XDG_CACHE_HOME").or_else(|| Some(folder("HOME")?.join(".cache")));
    Some(caches?.join("casegen"))
}

/// The shell words that start one of our commands.
pub fn command(name: &str) -> String {
    match script() {
        Some(script) if name == "judge" => escape::shell_path(&script),
        _ => {
            let program = env::args_os().next().unwrap_or_else(|| "casegen".into());
            format!("{} {name}", escape::shell_word(program))
        }
    }
}
