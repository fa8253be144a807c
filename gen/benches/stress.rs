//! `casegen stress` beside the usual shell loop, over the same three trivial programs.

mod support;

use std::process::Command;
use std::time::{Duration, Instant};
use support::{CASEGEN, bench_folder, build, milliseconds, output_of, table};

const CASES: u32 = 2000;
const ROUNDS: usize = 5;

/// Each script gets casegen, the number of cases, the generator and the solution.
const SHELL_LOOP: &str = r#"
for ((seed = 1; seed <= $1; seed++)); do
    "$2" $seed > input
    "$3" < input > expected
    "$3" < input > output
    cmp -s expected output
done"#;
const STRESS: &str =
    r#""$0" stress --count $1 --seed 1 --generator "$2" --reference "$3" --solution "$3""#;

/// Reads a word of bash's `times`, such as `0m1.250s`.
fn parse_time(word: &str) -> Duration {
    let (minutes, seconds) = word.trim_end_matches('s').split_once('m').expect("a time");
    let number = |text: &str| text.parse::<f64>().expect("a number");
    Duration::from_secs_f64(60.0 * number(minutes) + number(seconds))
}

fn main() {
    let programs = ["two_numbers", "sum"].map(|p| build(&format!("gen/benches/programs/{p}.rs")));
    // The wall time, and the CPU time of the shell and all its descendants.
    let measure = |script: &str| {
        let mut bash = Command::new("bash");
        bash.arg("-ec").arg(format!("{{ {script}\n}} >&2; times"));
        bash.arg(CASEGEN).arg(CASES.to_string()).args(&programs);
        let started = Instant::now();
        let times = output_of(bash.current_dir(bench_folder()).env("LC_ALL", "C"));
        (started.elapsed(), times.split_whitespace().map(parse_time).sum::<Duration>())
    };
    let mut least = [(Duration::MAX, Duration::MAX); 2];
    for _ in 0..ROUNDS {
        for (least, (wall, cpu)) in least.iter_mut().zip([SHELL_LOOP, STRESS].map(measure)) {
            *least = (least.0.min(wall), least.1.min(cpu));
        }
    }
    let row = |name: &str, (wall, cpu): (Duration, Duration)| {
        let rate = f64::from(CASES) / wall.as_secs_f64();
        [name.into(), format!("{rate:.0}"), milliseconds(cpu / CASES)]
    };
    let [shell, stress] = least;
    let ratios = [shell.0.div_duration_f64(stress.0), stress.1.div_duration_f64(shell.1)];
    let rows = [
        ["", "cases a second", "CPU a case"].map(String::from),
        row("bash loop", shell),
        row("casegen stress", stress),
        ["ratio".into(), format!("{:.2}x", ratios[0]), format!("{:.2}x", ratios[1])],
    ];
    println!("{}", table::lay_out(&rows));
}
