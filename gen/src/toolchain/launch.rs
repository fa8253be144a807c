//! The command that runs what was built, with a stack and a heap that suit the memory limit.

use super::job;
use super::languages::Language;
use super::template;
use super::tool::Tool;
use crate::process::MEGABYTE;
use std::ffi::OsString;
use std::path::Path;

/// What the JVM and Node take for themselves.
const RUNTIME_MB: u64 = 40;
/// A larger heap would make the JVM's pointers twice as long.
const MOST_HEAP_MB: u64 = 30 * 1024;
/// The JVM refuses more.
const MOST_STACK_MB: u64 = 1024;
/// Node runs on the stack that the system gives.
const MOST_MAIN_STACK_MB: u64 = if cfg!(target_os = "macos") { 60 } else { 1000 };

/// A small young generation leaves room for one large array. With reserved pages, a stack overflow
/// takes six times the stack's memory. The JVM writes no file, puts no warning among the answers,
/// and prints a decimal point in every locale.
const JVM: &str = "-Xss{stack_mb}m -Xmx{heap_mb}m -Xmn{young_mb}m -XX:+UseSerialGC \
    -XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -XX:-UsePerfData \
    -XX:+ErrorFileToStderr -XX:+DisplayVMOutputToStderr -Duser.language=en -Duser.country=US \
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true";

pub fn command(
    language: &Language,
    runtime: Option<&Tool>,
    source: &Path,
    folder: &Path,
    memory_bytes: u64,
) -> Vec<OsString> {
    let heap = (memory_bytes / MEGABYTE).saturating_sub(RUNTIME_MB).clamp(16, MOST_HEAP_MB);
    // Just short of the limit, so that endless recursion overflows the stack first.
    let stack = heap * 7 / 8;
    let number = |number: u64| vec![number.to_string().into()];
    let mut values = vec![
        ("runtime", runtime.map(|tool| tool.program.command.clone()).unwrap_or_default()),
        ("source", vec![source.into()]),
        ("folder", vec![folder.into()]),
        ("entry", job::entry_in(folder)),
        ("heap_mb", number(heap)),
        ("young_mb", number((heap / 8).min(64))),
        ("stack_mb", number(stack.min(MOST_STACK_MB))),
        ("main_stack_kb", number(stack.min(MOST_MAIN_STACK_MB) * 1024)),
    ];
    values.push(("jvm", template::fill(JVM, &values)));
    template::fill(language.run, &values)
}
