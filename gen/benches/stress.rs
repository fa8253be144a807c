//! `casegen stress` beside the usual shell loop, on small cases that pass.

mod support;

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};
use support::{SEGMENT, bench_folder, casegen, compile, member, output_of, project, table};

const ROUNDS: usize = 5;
const LOOP_CASES: usize = 200;
const STRESS_CASES: usize = 2000;

/// It gets the number of cases, the generator and the reference.
const SHELL_LOOP: &str = r#"
for ((seed = 1; seed <= $0; seed++)); do
    $1 $seed > input
    $2 < input > expected
    ./mine < input > output
    cmp -s expected output
done"#;

fn shell_loop(generator: &str, reference: &str) -> usize {
    let mut bash = Command::new("bash");
    bash.args(["-ec", SHELL_LOOP, &LOOP_CASES.to_string(), generator, reference]);
    output_of(bash.current_dir(bench_folder()));
    LOOP_CASES
}

/// Only different inputs count, since a repeated one spares the reference its run.
fn stress(helpers: &str) -> usize {
    let words = format!("stress mine.cpp {helpers} --count {STRESS_CASES} --seed 1 --json");
    member(&output_of(&mut casegen(&words)), "distinct").parse().expect("a count")
}

/// The floor: every core does nothing but start two static programs a case.
fn bare_starts() -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (program, input) = (bench_folder().join("static"), bench_folder().join("input"));
    let start_many = || {
        for _ in 0..2 * STRESS_CASES / cores {
            let input = File::open(&input).expect("the loop left an input");
            let status = Command::new(&program).stdin(input).stdout(Stdio::null()).status();
            assert!(status.expect("it starts").success());
        }
    };
    thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(start_many)));
    STRESS_CASES
}

fn main() {
    for name in ["format.txt", "gen.py", "brute.py", "brute.cpp", "mine.cpp"] {
        fs::copy(project(SEGMENT).join(name), bench_folder().join(name)).expect("it is writable");
    }
    for name in ["gen", "brute", "mine"] {
        compile(&format!("{name}.cpp"), &[], name);
    }
    compile("mine.cpp", &["-static"], "static");
    // The loop is not charged for a version manager's shim.
    let python =
        output_of(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    let [generator, reference] =
        ["gen.py", "brute.py"].map(|file| format!("{} {file}", python.trim()));

    // Each with the row of the loop that it is compared to.
    let contenders: [(&str, usize, &dyn Fn() -> usize); 5] = [
        ("bash loop, Python helpers", 0, &|| shell_loop(&generator, &reference)),
        ("casegen, Python helpers", 0, &|| stress("-g gen.py -r brute.py")),
        ("bash loop, all C++", 2, &|| shell_loop("./gen", "./brute")),
        ("casegen, format and C++", 2, &|| stress("-f format.txt -r brute.cpp")),
        ("only starting two programs", 2, &bare_starts),
    ];
    let mut least = [Duration::MAX; 5];
    for _ in 0..ROUNDS {
        for (least, (_, _, run)) in least.iter_mut().zip(&contenders) {
            let started = Instant::now();
            let cases = run();
            *least = (started.elapsed() / cases as u32).min(*least);
        }
    }
    let mut rows = vec![["", "cases a second", "beside the loop"].map(String::from)];
    for (time, (name, shell, _)) in least.iter().zip(contenders) {
        let ratio = least[shell].div_duration_f64(*time);
        rows.push([
            name.into(),
            format!("{:.0}", 1.0 / time.as_secs_f64()),
            format!("{ratio:.1}x"),
        ]);
    }
    println!("{}", table::lay_out(&rows));
}
