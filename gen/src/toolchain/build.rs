//! Turns a user's file into a command that runs it.

use super::cache::{self, Entry};
use super::language::{self, BINARY, Language};
use super::order::Order;
use crate::error::{Error, Result, cannot, fault};
use crate::process::{Limits, Pool, Program, Run, Worker, verdict};
use crate::text::escape;
use std::ffi::{OsStr, OsString};
use std::os::unix::{ffi::OsStrExt, fs::PermissionsExt};
use std::path::{self, Path};
use std::time::Duration;

const CHECK_PYTHON_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/// The program, or the compiler's message, safe to print.
pub type Built = std::result::Result<Program, String>;

pub fn build_all(
    orders: &[Order],
    pool: &mut Pool,
    starting: &(dyn Fn(&Path) + Sync),
) -> Result<Vec<Built>> {
    pool.map(orders.len(), |index, worker| {
        starting(orders[index].file);
        build(orders[index].file, worker)
    })
}

fn build(file: &Path, worker: &mut Worker) -> Result<Built> {
    let name = escape::path(file);
    let metadata = file.metadata().map_err(cannot("read", file))?;
    // An absolute path is never taken for an option, nor looked up in PATH.
    let source = path::absolute(file).map_err(cannot("read", file))?;
    if !metadata.is_file() {
        fault(format!("{name} is not a file; expected source code or an executable"))
    } else if let Some(language) = Language::of(file) {
        compile(language, &source, name, worker)
    } else if file.extension().is_some_and(|extension| extension == "py") {
        prepare_python(&source, name, worker)
    } else if metadata.permissions().mode() & 0o111 != 0 {
        Ok(Ok(Program::new(name, vec![source.into()])))
    } else {
        fault(format!(
            "{name} is not executable; expected a .rs, .c, .cpp or .py file, or `chmod +x`"
        ))
    }
}

fn compile(language: &Language, source: &Path, name: String, worker: &mut Worker) -> Result<Built> {
    let compiler = tool(language.compiler(), language.compiler_variable, &name);
    let version = ask(&compiler, &["--version".into()], worker)?;
    let build_folder = cache::build_folder().map_err(cannot("make a folder to build", source))?;
    let flags = language.flags();
    let words = [&compiler.command[..], &flags].concat().join(OsStr::new("\0"));
    let entry = Entry::open(source, [words.as_bytes(), &version].concat());
    if entry.as_ref().and_then(|entry| entry.fetch(&build_folder.0)).is_none() {
        let arguments =
            [vec![source.into()], flags, language.output_flags(&build_folder.0)].concat();
        if let Some(message) = complaint(&worker.run(&compiler, &arguments, b"", tool_limits())?) {
            return Ok(Err(message));
        }
        entry.and_then(|entry| entry.keep(&build_folder.0));
    }
    let program = Program::new(name, vec![build_folder.0.join(BINARY).into()]);
    Ok(Ok(Program { _build_folder: Some(build_folder.into()), ..program }))
}

fn prepare_python(source: &Path, name: String, worker: &mut Worker) -> Result<Built> {
    let mut python = tool(language::tool("PYTHON", "python3"), "PYTHON", &name);
    // A version manager's shim would be charged to every run.
    let path = ask(&python, &["-c".into(), "import sys; print(sys.executable)".into()], worker)?;
    if let [program] = &mut python.command[..] {
        *program = OsStr::from_bytes(path.trim_ascii_end()).into();
    }
    let arguments = ["-c".into(), CHECK_PYTHON_SYNTAX.into(), source.into()];
    if let Some(message) = complaint(&worker.run(&python, &arguments, b"", tool_limits())?) {
        return Ok(Err(message));
    }
    let command = [python.command, vec!["-B".into(), source.into()]].concat();
    Ok(Ok(Program::new(name, command)))
}

fn tool(command: Vec<OsString>, variable: &str, needed_by: &str) -> Program {
    let shown = escape::line(command[0].as_bytes());
    let name = format!("{shown}, which {needed_by} needs (install it, or set {variable})");
    Program::new(name, command)
}

fn tool_limits() -> Limits {
    verdict::limits(Duration::from_secs(120), 4096)
}

/// The answer to a question that any working tool can answer.
fn ask(tool: &Program, arguments: &[OsString], worker: &mut Worker) -> Result<Vec<u8>> {
    let run = worker.run(tool, arguments, b"", tool_limits())?;
    match complaint(&run) {
        Some(message) => Err(Error::Fault(format!("cannot run {}:\n{message}", tool.name))),
        None => Ok(run.stdout),
    }
}

fn complaint(run: &Run) -> Option<String> {
    let (_, cause) = verdict::abnormal_end(run, tool_limits())?;
    let said = [&run.stderr[..], &run.stdout].concat();
    Some(if said.is_empty() { format!("    {cause}\n") } else { escape::block(&said, 40, 5) })
}
