//! The memory limit, and the stack within it.

use crate::support::*;

/// Judges `file` on the desert's sample, whose answer is 15.
fn judge(folder: &Folder, file: &str, megabytes: u64) -> Ran {
    let words = "desert --count 0 --time-limit 20 --save /dev/null/none";
    folder.judge(&format!("{words} --memory-limit {megabytes}"), file)
}

/// One program that does as a file tells it, so that it is compiled once.
const RUST: &str = r#"
use std::{hint::black_box, thread};
fn down(left: u64) -> u64 {
    let frame = black_box([left; 128]);
    if left == 0 { 0 } else { down(left - 1) + black_box(&frame)[0] }
}
fn hoard() {
    let mut all = vec![];
    loop { all.push(black_box(vec![1u8; 1000])) }
}
fn in_thread(work: fn()) {
    thread::Builder::new().stack_size(1 << 30).spawn(work).unwrap().join().unwrap()
}
fn main() {
    match &*std::fs::read_to_string("task").unwrap() {
        "hoard" => hoard(),
        "hoard in a thread" => in_thread(hoard),
        "ask for too much" => drop(black_box(vec![1u8; 1 << 46])),
        "fill and end" => drop(black_box(vec![1u8; 70 << 20])),
        "leave untouched" => drop(black_box(vec![0u8; 1 << 30])),
        "recurse" => drop(down(u64::MAX)),
        "recurse in a thread" => in_thread(|| drop(down(u64::MAX))),
        "recurse beside data" => drop((black_box(vec![1u8; 20 << 20]), down(u64::MAX))),
        task => panic!("{task}"),
    }
    println!("15")
}"#;

#[test]
fn running_out_of_memory_is_mle_and_out_of_stack_is_re() {
    let folder = Folder::with_sample();
    folder.write("main.rs", RUST);
    let perform = |task: &str| {
        folder.write("task", task);
        judge(&folder, "main.rs", 64)
    };
    perform("leave untouched").exits(0);
    for task in ["hoard", "hoard in a thread", "ask for too much", "fill and end"] {
        perform(task).exits(1).prints("MLE: ");
    }
    for task in ["recurse", "recurse in a thread", "recurse beside data"] {
        perform(task).exits(1).prints("RE: ").prints("had a stack overflow");
    }
}

#[test]
fn recursion_may_fill_the_memory_limit() {
    let folder = Folder::with_sample();
    let fifty_megabytes = r#"#include <stdio.h>
        int down(int n) { volatile char pad[1000]; pad[0] = 0; return n ? down(n - 1) + pad[0] : 15; }
        int main(void) { printf("%d\n", down(50000)); }"#;
    folder.write("deep.c", fifty_megabytes);
    judge(&folder, "deep.c", 64).exits(0);
    judge(&folder, "deep.c", 32).exits(1).prints("RE: ").prints("had a stack overflow");
}

#[test]
fn threads_start_under_a_huge_memory_limit() {
    let folder = Folder::with_sample();
    folder
        .write("threads.py", "import threading\nthreading.Thread(target=print, args=[15]).start()");
    judge(&folder, "threads.py", 1_000_000).exits(0);
}

#[test]
fn a_runtime_that_is_refused_memory_gets_mle() {
    let folder = Folder::with_sample();
    for last_words in [
        "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space",
        "fatal error: runtime: out of memory",
        "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory",
        "RangeError: Array buffer allocation failed",
    ] {
        folder.script("refused", &format!("echo '{last_words}' >&2; exit 1"));
        judge(&folder, "refused", 64).exits(1).prints("MLE: ");
        folder.script("recovers", &format!("echo '{last_words}' >&2; echo 15"));
        judge(&folder, "recovers", 64).exits(0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_tiny_program_fits_a_limit_that_casegen_itself_would_not() {
    let folder = Folder::with_sample();
    folder.write("tiny.c", "#include <stdio.h>\nint main(void) { puts(\"15\"); }");
    judge(&folder, "tiny.c", 3).exits(0);
}

/// The cube's reference takes over 50 MB on this shape.
#[test]
fn a_tiny_program_reads_tiny_beside_busy_references() {
    let words = "cube --shape most-states --count 6 --batch 1 --jobs 3 --seed 1 --memory-limit 12";
    Folder::new().judge(words, &project("solutions/painted_cube.rs")).exits(0);
}
