//! The precompiled header and static linking save time, and change nothing else.

use crate::support::*;
use crate::tools::*;

/// Stands in for the real header, which takes ten seconds. It tells how it was compiled.
const SMALL_HEADER: &str = r#"#pragma once
    #include <stdio.h>
    #include <string.h>
    #include <n.h>
    struct Pair { char a; int b; };
    static bool precompiled = strstr(__BASE_FILE__, "all.h");"#;

fn is_gcc() -> bool {
    cfg!(target_os = "linux") && is_installed("g++")
}

fn judge_cpp(folder: &Folder, flags: &str, source: &str) -> Ran {
    judge_with_cache(folder, folder, flags, source)
}

/// The cache is the one in `home`.
fn judge_with_cache(home: &Folder, folder: &Folder, flags: &str, source: &str) -> Ran {
    folder.write("a.cpp", source);
    // On a busy machine, a build at low priority would keep the test waiting.
    if !folder.has("nice") {
        folder.script("nice", "shift 2; exec \"$@\"");
    }
    let path = format!("{}:{}", folder.0.display(), std::env::var("PATH").unwrap());
    let cache = home.0.join(".cache").display().to_string();
    let variables = [
        ("CXX", "g++"),
        ("CXXFLAGS", flags),
        ("CASEGEN_NO_PRECOMPILE", ""),
        ("PATH", &path),
        ("XDG_CACHE_HOME", &cache),
    ];
    folder.judge_with(&variables, "a.cpp --memory-limit 1024")
}

fn wait_for_header(folder: &Folder) -> String {
    wait_until(|| !folder.cached("*.gch").is_empty());
    folder.cached("*.gch").remove(0)
}

#[test]
#[ignore = "many builds of C++; .ci/run runs it"]
fn slow_the_precompiled_header_is_used_only_where_it_means_the_same() {
    if !is_gcc() {
        return;
    }
    let folder = Folder::with_sample();
    folder.write("lib/bits/stdc++.h", SMALL_HEADER);
    folder.write("lib/bits/c++config.h", "#include_next <bits/c++config.h>");
    folder.write("lib/n.h", "#define N 15");
    let judge = |flags: &str, head: &str, holds: &str| {
        let include = "#include <bits/stdc++.h>\n";
        let main = format!("int main() {{ printf(\"%d\", {holds} ? N : 0); }}");
        judge_cpp(
            &folder,
            &format!("-isystem lib {flags}"),
            &[head, include, include, &main].concat(),
        )
    };
    judge("", "", "!precompiled").exits(0);
    wait_for_header(&folder);
    judge("", "// mine\n", "precompiled").exits(0);
    if is_installed("ld.gold") {
        let program = &folder.cached("solution")[0];
        folder.bash(&format!("grep -q gold-version {program}")).exits(0);
    }
    judge("", "#pragma pack(1)\n", "sizeof(Pair) == 5").exits(0);
    judge("", "", "stray").fails_with("CE").prints("stray");

    // Neither the header nor a program that was built with it outlives what it was made from.
    judge("", "", "true").exits(0);
    folder.write("lib/n.h", "#define N 16");
    judge("", "", "true").fails_with("WA");
    wait_for_header(&folder);
    folder.write("lib/n.h", "#define N 15");
    judge("", "", "!precompiled").exits(0);

    folder.bash(&format!("truncate -s 99999 {}", wait_for_header(&folder))).exits(0);
    judge("", "// cut off\n", "!precompiled").exits(0);
    wait_for_header(&folder);
    judge("", "", "precompiled").exits(0);
    judge("-funsigned-char", "", "!precompiled").exits(0);
    wait_until(|| folder.cached("*.gch").len() == 2);
}

#[test]
fn pragmas_before_the_header_keep_it_precompiled_with_the_same_code() {
    if !is_gcc() || !cfg!(target_arch = "x86_64") {
        return;
    }
    let folder = Folder::with_sample();
    let header = "#pragma once\n#include <stdio.h>
        template <class T> T sum(T *a, int n) { T s = 0; while (n--) s += a[n]; return s; }
        inline int bits(unsigned x) { return __builtin_popcount(x); }";
    folder.write("lib/bits/stdc++.h", header);
    folder.write("lib/bits/c++config.h", "#include_next <bits/c++config.h>");
    let program = |pragmas: &str, edit: u32| {
        let main =
            "float a[99]; int main(int n, char **) { printf(\"%d\", 14 + bits(n + sum(a, n))); }";
        let source = format!("{pragmas}#include <bits/stdc++.h>\n{main} // {edit}");
        judge_cpp(&folder, "-isystem lib -fuse-ld=bfd", &source).exits(0);
        let list = folder.read(&folder.cached("solution.d")[0]);
        let code = std::fs::read(folder.0.join(&folder.cached("solution")[0])).unwrap();
        (!list.contains("stdio.h"), code)
    };
    let pragmas = "#pragma GCC optimize(\"Ofast\") // fast\n#pragma GCC target(\"popcnt\")\n";
    let (was_precompiled, in_full) = program(pragmas, 1);
    wait_for_header(&folder);
    let (is_precompiled, code) = program(pragmas, 2);
    assert_eq!((was_precompiled, is_precompiled, code == in_full), (false, true, true));
    let (is_precompiled, code) = program("", 3);
    assert!(!is_precompiled && code != in_full);
    wait_until(|| folder.cached("*.gch").len() == 2);
}

#[test]
fn problems_share_a_header_unless_one_hides_a_part_of_it() {
    if !is_gcc() {
        return;
    }
    let [first, second, third] = [(); 3].map(|()| Folder::with_sample());
    first.write("lib/bits/stdc++.h", SMALL_HEADER);
    first.write("lib/bits/c++config.h", "#include_next <bits/c++config.h>");
    first.write("lib/n.h", "#define N 14");
    third.write("n.h", "#define N 15");
    let flags = format!("-I. -isystem '{}/lib'", first.0.display());
    let source = "#include <bits/stdc++.h>\nint main() { printf(\"%d\", N + precompiled); }";
    judge_cpp(&first, &flags, source).fails_with("WA");
    wait_for_header(&first);
    judge_with_cache(&first, &third, &flags, source).exits(0);
    judge_with_cache(&first, &second, &flags, source).exits(0);
    wait_until(|| first.cached("*.gch").len() == 2);
}

#[test]
#[ignore = "the header takes ten seconds; .ci/run runs it"]
fn slow_real_header() {
    if !is_gcc() {
        return;
    }
    let folder = Folder::with_sample();
    let program = |head: &str, body: &str| {
        format!("{head}\n#include <bits/stdc++.h>\nint main() {{ {body}; std::cout << 15; }}")
    };
    judge_cpp(&folder, "", &program("", "")).exits(0);
    wait_for_header(&folder);
    let past_the_end = "std::vector<int> v; v.reserve(9); v[1] = 0";
    judge_cpp(&folder, "", &program("", past_the_end)).exits(0);
    let list = folder.read(&folder.cached("solution.d")[0]);
    assert!(!list.contains("stl_vector.h"), "{list}");
    judge_cpp(&folder, "", &program("#define _GLIBCXX_DEBUG", past_the_end)).fails_with("RE");
    folder.write("bits/stdc++.h", "#error mine");
    judge_cpp(&folder, "", "#include \"bits/stdc++.h\"").fails_with("CE").prints("mine");
}

#[test]
fn a_program_is_linked_statically_unless_that_would_change_it() {
    if !is_gcc() {
        return;
    }
    let folder = Folder::with_sample();
    let threaded = r#"#include <cstdio>
        #include <sys/auxv.h>
        #include <thread>
        int main() { std::thread([] { printf("%d", getauxval(AT_BASE) ? 0 : 15); }).join(); }"#;
    judge_cpp(&folder, "", threaded).exits(0);
    let loads = r#"#include <cstdio>
        #include <dlfcn.h>
        int main() { printf("%d", dlsym(dlopen(0, RTLD_NOW), "printf") ? 15 : 0); }"#;
    judge_cpp(&folder, "", loads).exits(0);
    let overruns = "int main(int n, char **) { volatile int *a = new int[1]; return a[n]; }";
    judge_cpp(&folder, "-fsanitize=address", overruns).fails_with("RE").prints("overflow");
    judge_cpp(&folder, "", "int f(); int main() { f(); }").fails_with("CE").prints("f()");
}

#[test]
fn cpp_is_cpp23_where_the_compiler_has_it() {
    if !is_gcc() {
        return;
    }
    let folder = Folder::with_sample();
    folder.script("old", "case \"$*\" in *++2b*) exit 1;; esac\nexec g++ \"$@\"");
    for (compiler, standard) in [("g++", "> 202002"), ("./old", "== 202002")] {
        folder.write("a.cpp", format!("#define N __cplusplus {standard} ? 15 : 0\n{C_PRINTS_N}"));
        folder.judge_with(&[("CXX", compiler)], "a.cpp").exits(0);
    }
    let clash = "#include <utility>\nusing namespace std;\nint unreachable = 15;";
    folder.write("a.cpp", format!("{clash}\n#define N unreachable\n{C_PRINTS_N}"));
    folder.judge_with(&[("CXX", "g++")], "a.cpp").exits(0);
}

#[test]
fn clang_builds_once() {
    if is_installed("clang++") {
        let folder = Folder::with_sample();
        folder.log_builds("clang++", "a.cpp");
        folder.write("a.cpp", format!("#include <utility>\n#define N 15\n{C_PRINTS_N}"));
        for _ in 0..2 {
            folder.judge_with(&[("CXX", "./logged")], "a.cpp").exits(0);
            assert_eq!(folder.builds(), 1);
        }
    }
}
