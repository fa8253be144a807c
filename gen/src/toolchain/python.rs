//! Python: checks the syntax, and finds the interpreter behind a version manager's shim, which
//! would otherwise be charged to every run.

use super::cache::Inputs;
use super::job::{Compiled, Job};
use super::template;
use crate::error::Result;
use crate::process::Worker;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub fn check(job: &mut Job, worker: &mut Worker) -> Result<Compiled> {
    let printed = match job.compile(job.source, &["-c".into(), CHECK.into()], worker)? {
        Ok(run) => run.stdout,
        Err(message) => {
            // A shim with no interpreter behind it is not the script's fault.
            job.compiler.ask(&["-c".into(), "pass".into()], worker)?;
            return Ok(Compiled::Refused(message));
        }
    };
    let interpreter = Path::new(OsStr::from_bytes(printed.trim_ascii_end()));
    match &job.compiler.program.command[..] {
        [_] if interpreter.is_file() => job.set_entry(&[interpreter.into()])?,
        words => job.set_entry(words)?,
    }
    Ok(Compiled::from_known(inputs(job.compiler.file(), interpreter)))
}

/// What decides that `called` leads to `interpreter`. Of the shims, only pyenv's ways are known.
fn inputs(called: &Path, interpreter: &Path) -> Option<Inputs> {
    let mut inputs = Inputs { read: vec![interpreter.into()], ..Inputs::default() };
    if called.canonicalize().ok()? != interpreter.canonicalize().ok()? {
        let root = called.parent().filter(|folder| folder.ends_with("shims"))?.parent()?;
        let versions = root.join("versions");
        if !interpreter.starts_with(&versions) || template::variable("PYENV_DIR").is_some() {
            return None;
        }
        inputs.sought = vec![root.join("version"), versions];
    }
    Some(inputs)
}
