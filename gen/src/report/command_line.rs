//! A command that the user can paste into a shell.

use crate::text::escape;
use crate::{home, toolchain};
use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::path::Path;

#[derive(Clone)]
pub struct CommandLine {
    /// Variables, each as `NAME=VALUE`.
    settings: Vec<String>,
    words: Vec<String>,
}

impl CommandLine {
    pub fn new(command: &str) -> CommandLine {
        CommandLine { settings: Vec::new(), words: vec![home::command(command)] }
    }

    pub fn word(mut self, word: impl AsRef<OsStr>) -> CommandLine {
        self.words.push(escape::shell_path(Path::new(word.as_ref())));
        self
    }

    pub fn flag(mut self, name: &str, is_set: bool) -> CommandLine {
        self.words.extend(is_set.then(|| format!("--{name}")));
        self
    }

    pub fn value(mut self, name: &str, value: Option<impl Display>) -> CommandLine {
        let option = |value| format!("--{name} {}", escape::shell_word(format!("{value}")));
        self.words.extend(value.map(option));
        self
    }

    pub fn paths<P: AsRef<Path>>(
        self,
        name: &str,
        paths: impl IntoIterator<Item = P>,
    ) -> CommandLine {
        paths.into_iter().fold(self, |line, path| line.flag(name, true).word(path.as_ref()))
    }

    /// Like `paths`, with the variables that change how these programs are built.
    pub fn programs<P: AsRef<Path>>(
        self,
        name: &str,
        files: impl IntoIterator<Item = P>,
    ) -> CommandLine {
        files.into_iter().fold(self, |line, file| line.built(file.as_ref()).paths(name, [file]))
    }

    pub fn built(mut self, file: &Path) -> CommandLine {
        for (name, value) in toolchain::settings(file) {
            let setting = format!("{name}={}", escape::shell_word(value));
            if !self.settings.contains(&setting) {
                self.settings.push(setting);
            }
        }
        self
    }
}

impl Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&[&self.settings[..], &self.words].concat().join(" "))
    }
}
