//! Building what a user hands in.

use crate::support::*;

fn is_installed(tool: &str) -> bool {
    let found = std::process::Command::new(tool).arg("--version").output().is_ok();
    assert!(found || std::env::var_os("CI").is_none(), "CI must have {tool}");
    if !found {
        // Written directly, since the test harness would swallow `eprintln!`.
        std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("SKIPPED: no {tool}\n").as_bytes(),
        )
        .unwrap();
    }
    found
}

#[test]
fn each_language_is_built_or_gets_its_compilers_message() {
    for (tool, file, source) in [
        (
            "rustc",
            "my solution-2.0.rs",
            "fn main() { println!(\"{}\", u8::try_from(15i32).unwrap()) }",
        ),
        (
            "cc",
            "a.c",
            "#include <math.h>\n#include <stdio.h>\nint main(int n, char **v) { printf(\"%g\", sqrt(225 * n)); }",
        ),
        (
            "c++",
            "a.cpp",
            "#include <cstdio>\nint main() { auto n = [] { return 15; }; printf(\"%d\", n()); }",
        ),
        ("python3", "a.py", "print(15)"),
    ] {
        if is_installed(tool) {
            let folder = Folder::with_sample();
            folder.write(file, source);
            folder.judge_sample(file).exits(0);
            // The program that was just built must not be run again.
            folder.write(file, format!("{source}\nstray words("));
            folder.judge_sample(file).exits(1).prints("CE: ").prints("stray words");
        }
    }
}

#[test]
fn the_users_flags_are_honoured() {
    let c =
        "#include <stdio.h>\nint main() { printf(\"%d\",\n#ifdef OTHER\n0\n#else\n15\n#endif\n); }";
    let rust = "fn main() { println!(\"{}\", std::hint::black_box(255u8) + 16) }";
    for (tool, file, source, variable, flags, verdict) in [
        (
            "rustc",
            "a.rs",
            rust,
            "RUSTFLAGS",
            "-C overflow-checks -Copt-level=1 --edition 2018",
            "RE: ",
        ),
        ("cc", "a.c", c, "CFLAGS", "-DOTHER", "WA: "),
        ("c++", "a.cpp", c, "CXXFLAGS", "-Wall -DOTHER", "WA: "),
    ] {
        if is_installed(tool) {
            let folder = Folder::with_sample();
            folder.write(file, source);
            folder.judge_sample(file).exits(0);
            let mut judge = folder.casegen(&format!("judge desert --count 0 --solution {file}"));
            let ran = run(judge.env(variable, flags)).exits(1).prints(verdict);
            folder.bash(ran.labelled("repeat:")).exits(1).prints(verdict);
        }
    }
}

#[test]
fn only_what_changed_is_rebuilt() {
    let folder = Folder::with_sample();
    folder.script("logged-rustc", "[ $1 = --version ] || echo >> builds; exec rustc \"$@\"");
    folder.write("a b/main.rs", "mod part; fn main() { println!(\"{}\", part::N) }");
    for (value, code, builds) in [(15, 0, 1), (15, 0, 1), (16, 1, 2)] {
        folder.write("a b/part.rs", format!("pub const N: u8 = {value};"));
        let mut judge = folder.casegen("judge desert --count 0 --solution");
        run(judge.arg("a b/main.rs").env("RUSTC", "./logged-rustc")).exits(code);
        assert_eq!(folder.read("builds").lines().count(), builds);
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::with_sample();
    for (file, tool) in [("a.rs", "rustc"), ("a.c", "cc"), ("a.cpp", "c++"), ("a.py", "python3")] {
        folder.write(file, "");
        let mut judge = folder.casegen(&format!("judge desert --solution {file}"));
        for variable in ["RUSTC", "CC", "CXX", "PYTHON"] {
            judge.env_remove(variable);
        }
        run(judge.env("PATH", &folder.0))
            .exits(2)
            .notes(&format!("cannot run {tool}, which {file} needs"));
    }
    folder.write("A.java", "");
    folder.judge_sample("A.java").exits(2).notes("not executable");
}

#[test]
fn a_panic_is_re_even_if_the_user_asks_for_backtraces() {
    let folder = Folder::with_sample();
    folder.write("panics.rs", "fn main() { panic!(); }");
    let mut judge = folder.casegen("judge desert --count 0 --memory-limit 16 --solution panics.rs");
    run(judge.env("RUST_BACKTRACE", "1")).exits(1).prints("RE: ");
}
