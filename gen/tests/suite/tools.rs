//! What the tests of the toolchain share. Their programs must print the sample's answer, 15.

use crate::support::*;
use std::io::{self, Write};
use std::process::Command;

pub const C_PRINTS_N: &str = "#include <stdio.h>\nint main() { printf(\"%d\", N); }\n";

/// A missing tool is a failure in CI, and elsewhere skips the test.
pub fn is_installed(tool: &str) -> bool {
    let found = Command::new("sh").args(["-c", "command -v $0", tool]).output().unwrap();
    if !found.status.success() {
        assert!(std::env::var_os("CI").is_none(), "CI must have {tool}");
        // Written directly, since the test harness would swallow `eprintln!`.
        io::stderr().write_all(format!("SKIPPED: no {tool}\n").as_bytes()).unwrap();
    }
    found.status.success()
}

impl Folder {
    /// The command that judges the stored sample. `words` are the file and any options.
    pub fn judging(&self, words: &str) -> Command {
        // A shrunk failure would be replayed, and its answer is not 15.
        let options = "--count 0 --no-shrink --time-limit 20";
        self.casegen(&format!("judge desert {options} --solution {words}"))
    }

    pub fn judge_with(&self, variables: &[(&str, &str)], words: &str) -> Ran {
        run(self.judging(words).envs(variables.iter().copied()))
    }

    /// Makes `./logged`, which calls `tool` and counts the calls that name `source`.
    pub fn log_builds(&self, tool: &str, source: &str) {
        self.write("builds", "");
        let note = format!("case \"$*\" in *{source}*) echo >> builds;; esac");
        self.script("logged", &format!("{note}\nexec {tool} \"$@\""));
    }

    pub fn builds(&self) -> usize {
        self.read("builds").lines().count()
    }

    /// The files of the cache that have this name.
    pub fn cached(&self, name: &str) -> Vec<String> {
        let found = run(self.command("find").args([".cache", "-type", "f", "-name", name]));
        found.out.lines().map(String::from).collect()
    }
}

impl Ran {
    #[track_caller]
    pub fn fails_with(self, verdict: &str) -> Ran {
        self.exits(1).prints(&format!("{verdict}: "))
    }
}
