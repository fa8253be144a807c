//! A folder to work in, and ways to run things there.

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

pub const CASEGEN: &str = env!("CARGO_BIN_EXE_casegen");
pub const PROBLEMS: [&str; 3] = ["painted_cube", "chinese_checkers", "desert_escape"];
pub const GRID: &str = "C.PPP\nPPPG.\n";
/// Its answer is 3.
pub const BOARD: &str = "1011110011000001000000000000000000000000100000000001000000000000000000000000000001000000000000000000000001000001100111111";

pub fn project(path: &str) -> String {
    format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))
}

pub fn wrong(name: &str) -> String {
    project(&format!("gen/tests/wrong/{name}.rs"))
}

pub fn files_in(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|p| p.extension().is_some_and(|e| e == extension)).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Ran {
        assert_eq!(self.code, Some(code), "{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn prints(self, part: &str) -> Ran {
        assert!(self.out.contains(part), "no {part:?} in\n{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn notes(self, part: &str) -> Ran {
        assert!(self.err.contains(part), "no {part:?} in\n{}", self.err);
        self
    }

    /// A member of the first line of JSON, without its quotes.
    #[track_caller]
    pub fn member(&self, name: &str) -> &str {
        let found = self.out.split_once(&format!("\"{name}\": "));
        let (_, rest) = found.unwrap_or_else(|| panic!("no {name} in\n{}\n{}", self.out, self.err));
        rest.split([',', '}']).next().unwrap().trim_matches('"')
    }

    /// The rest of a report's line.
    #[track_caller]
    pub fn labelled(&self, label: &str) -> &str {
        let found = self.out.lines().find_map(|line| line.strip_prefix(label));
        found.unwrap_or_else(|| panic!("no {label:?} in\n{}", self.out)).trim()
    }
}

pub fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).expect("all output is UTF-8");
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = start(command);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

pub fn run(command: &mut Command) -> Ran {
    feed(command, "")
}

/// For commands that touch no folder.
pub fn casegen(words: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(Command::new(CASEGEN).args(words.split(' ')), input)
}

pub fn signal(name: &str, pid: impl ToString) -> bool {
    run(Command::new("sh").args(["-c", "kill -s $0 $1", name, &pid.to_string()])).code == Some(0)
}

/// The limit only keeps a broken build from hanging the tests.
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Folder {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!("{}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let folder = Folder(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        let _ = fs::remove_dir_all(&folder.0);
        fs::create_dir_all(&folder.0).unwrap();
        folder
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    pub fn script(&self, name: &str, body: &str) {
        // A file that this process has open for writing cannot be run, and another test's fork
        // may hold it open. So a child writes it.
        let text = format!("#!/bin/sh\n{body}\n");
        feed(self.command("sh").args(["-c", "cat > \"$0\"", name]), text).exits(0);
        fs::set_permissions(self.0.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.0).env("XDG_CACHE_HOME", self.0.join(".cache"));
        command
            .env("CASEGEN_NO_PRECOMPILE", "1")
            .env_remove("RUSTFLAGS")
            .env_remove("CASEGEN_SCRIPT");
        command
    }

    pub fn casegen(&self, words: &str) -> Command {
        let mut command = self.command(CASEGEN);
        command.args(words.split(' '));
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        run(&mut self.casegen(words))
    }

    pub fn judge(&self, words: &str, solution: &str) -> Ran {
        run(self.casegen(&format!("judge {words}")).args(["--solution", solution]))
    }

    pub fn bash(&self, line: &str) -> Ran {
        run(self.command("bash").args(["-c", line]))
    }

    /// Stores the desert's sample, whose answer is 15, for `judge_sample`.
    pub fn with_sample() -> Folder {
        let folder = Folder::new();
        folder.write("cases/desert_escape/sample.in", "3 5\n");
        folder.write("cases/desert_escape/sample.out", "15\n");
        folder
    }

    pub fn judge_sample(&self, solution: &str) -> Ran {
        self.judge("desert --count 0", solution)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// What `casegen list` names, which may be more than `PROBLEMS`.
pub fn all_problems() -> Vec<String> {
    let list = casegen("list", "").exits(0).out;
    let headings = list.lines().filter(|line| !line.starts_with(' '));
    headings.filter_map(|line| Some(line.split_once(':')?.0.to_string())).collect()
}

/// A submission as a bare `rustc FILE` builds it: edition 2015, with overflow checks.
pub fn submission(problem: &str) -> Command {
    static BUILT: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let (folder, mut built) = (Path::new(env!("CARGO_TARGET_TMPDIR")), BUILT.lock().unwrap());
    if !built.iter().any(|name| name == problem) {
        let source = project(&format!("solutions/{problem}.rs"));
        let ran = run(Command::new("rustc").arg(source).current_dir(folder)).exits(0);
        assert_eq!(ran.err, "");
        built.push(problem.into());
    }
    Command::new(folder.join(problem))
}
