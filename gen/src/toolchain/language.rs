//! The compiled languages: which files are theirs, and how their compilers are called.

use std::env;
use std::ffi::OsString;
use std::path::Path;

/// What a compiler leaves in its output folder: the program, and the files that it read.
pub const BINARY: &str = "solution";
pub const DEPENDENCY_LIST: &str = "solution.d";

pub struct Language {
    extensions: &'static [&'static str],
    compiler: &'static str,
    pub compiler_variable: &'static str,
    flags_variable: &'static str,
    /// The user's flags come later, and so win.
    flags: &'static [&'static str],
}

static LANGUAGES: [Language; 3] = [
    Language {
        extensions: &["rs"],
        compiler: "rustc",
        compiler_variable: "RUSTC",
        flags_variable: "RUSTFLAGS",
        flags: &["-O", "--edition=2021"],
    },
    Language {
        extensions: &["c"],
        compiler: "cc",
        compiler_variable: "CC",
        flags_variable: "CFLAGS",
        flags: &["-O2", "-lm"],
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        compiler: "c++",
        compiler_variable: "CXX",
        flags_variable: "CXXFLAGS",
        flags: &["-O2", "-std=gnu++2a"],
    },
];

/// The words in an environment variable.
fn words_in(variable: &str) -> Vec<String> {
    env::var(variable).unwrap_or_default().split_whitespace().map(String::from).collect()
}

/// A command such as `ccache g++`, or one path that may hold spaces.
pub fn tool(variable: &str, default: &str) -> Vec<OsString> {
    match (env::var_os(variable), words_in(variable)) {
        (Some(path), _) if Path::new(&path).is_file() => vec![path],
        (_, words) if words.is_empty() => vec![default.into()],
        (_, words) => words.into_iter().map(OsString::from).collect(),
    }
}

/// The variables that are set and change how `file` is built or run.
pub fn settings(file: &Path) -> Vec<(&'static str, OsString)> {
    Language::of(file).into_iter().flat_map(Language::settings).collect()
}

impl Language {
    pub fn of(source: &Path) -> Option<&'static Language> {
        let extension = source.extension()?.to_str()?;
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
    }

    pub fn compiler(&self) -> Vec<OsString> {
        tool(self.compiler_variable, self.compiler)
    }

    /// The variables that are set and change what is built.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, OsString)> {
        let names = [self.compiler_variable, self.flags_variable].into_iter();
        names.filter_map(|name| Some((name, env::var_os(name).filter(|value| !value.is_empty())?)))
    }

    pub fn flags(&self) -> Vec<OsString> {
        let theirs = words_in(self.flags_variable);
        let they_set = |part: &str| theirs.iter().any(|flag| flag.contains(part));
        // rustc refuses these two twice.
        let ours = self.flags.iter().filter(|&&flag| match flag {
            "-O" => !they_set("opt-level") && !theirs.iter().any(|flag| flag == "-O"),
            "--edition=2021" => !they_set("--edition"),
            _ => true,
        });
        ours.map(OsString::from).chain(theirs.iter().map(OsString::from)).collect()
    }

    pub fn output_flags(&self, folder: &Path) -> Vec<OsString> {
        if self.compiler == "rustc" {
            // A file's own name need not be a legal crate name.
            let flags = ["--crate-name", BINARY, "--emit=link,dep-info", "--out-dir"];
            flags.map(OsString::from).into_iter().chain([folder.into()]).collect()
        } else {
            let (list, binary) = (folder.join(DEPENDENCY_LIST), folder.join(BINARY));
            vec!["-MMD".into(), "-MF".into(), list.into(), "-o".into(), binary.into()]
        }
    }
}
