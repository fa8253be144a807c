//! From saving a C++ solution to its first verdict, beside a plain compile of the same file.

mod support;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};
use support::{bench_folder, casegen, milliseconds, output_of, table};

const ROUNDS: usize = 5;
const STRESS: &str = "stress --count 1 --seed 1 --generator gen.py --reference brute.py \
    --solution mine.cpp";

const GENERATOR: &str = "import random, sys
random.seed(sys.argv[1])
print(9, *random.choices(range(9), k=9))";
const REFERENCE: &str = "print(len(set(input().split()[1:])))";
const SOLUTION: &str = r#"#include <bits/stdc++.h>
using namespace std;
int main() {
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    sort(a.begin(), a.end());
    map<long long, int> counts;
    for (auto x : a) counts[x]++;
    cout << counts.size() << "\n";
}"#;

fn main() {
    let folder = bench_folder().join("edit");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).expect("the target folder is writable");
    let save = |name: &str, text: &str| fs::write(folder.join(name), text).expect("it is writable");
    let time = |command: &mut Command| {
        command.current_dir(&folder).env("XDG_CACHE_HOME", &folder);
        let started = Instant::now();
        output_of(command.env_remove("CASEGEN_NO_PRECOMPILE"));
        started.elapsed()
    };
    save("gen.py", GENERATOR);
    save("brute.py", REFERENCE);
    save("mine.cpp", SOLUTION);

    let first = time(&mut casegen(STRESS));
    let mut find_header = Command::new("find");
    find_header.arg(&folder).args(["-name", "*.gch"]);
    let started = Instant::now();
    while output_of(&mut find_header).is_empty() {
        assert!(started.elapsed().as_secs() < 300, "no header was precompiled; is c++ GCC?");
        thread::sleep(Duration::from_millis(200));
    }

    let [mut plain, mut edited, mut unchanged] = [Duration::MAX; 3];
    for round in 0..ROUNDS {
        save("mine.cpp", &format!("{SOLUTION}\nint edit = {round};"));
        plain = plain.min(time(Command::new("c++").args(["-O2", "mine.cpp"])));
        edited = edited.min(time(&mut casegen(STRESS)));
        unchanged = unchanged.min(time(&mut casegen(STRESS)));
    }
    let row = |name: &str, time: Duration| {
        [name.into(), milliseconds(time), format!("{:.2}x", time.div_duration_f64(plain))]
    };
    let rows = [
        ["", "time", "ratio"].map(String::from),
        row("c++ -O2", plain),
        row("first verdict, empty cache", first),
        row("first verdict after an edit", edited),
        row("first verdict, nothing changed", unchanged),
    ];
    println!("{}", table::lay_out(&rows));
}
