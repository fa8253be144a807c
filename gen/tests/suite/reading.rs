//! Input as people save it, and input that is wrong, for the submissions and `casegen answer` alike.

use crate::support::*;

fn both(problem: &str, input: impl AsRef<[u8]>) -> [Ran; 2] {
    [feed(&mut submission(problem), &input), casegen(&format!("answer {problem}"), &input)]
}

fn board_in_rows() -> Vec<String> {
    let mut digits = BOARD.chars();
    let lengths = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
    lengths.map(|length| digits.by_ref().take(length).collect()).to_vec()
}

fn clean_inputs() -> [(&'static str, String, &'static str); 5] {
    [
        ("painted_cube", format!("{GRID}\n{GRID}"), "10\n10\n"),
        ("chinese_checkers", format!("{BOARD}\n{BOARD}\n"), "3\n3\n"),
        ("chinese_checkers", format!("{0}\n{0}\n", board_in_rows().join("\n")), "3\n3\n"),
        ("desert_escape", "3 5\n4 7\n".to_string(), "15\n26\n"),
        ("desert_escape", "3\n5\n1 1\n4\n\n7\n".to_string(), "15\n1\n26\n"),
    ]
}

#[test]
fn every_way_to_save_a_file_gives_the_same_answers() {
    for (problem, clean, answers) in clean_inputs() {
        for form in [
            clean.clone(),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            clean.trim_end().to_string(),
            format!("{clean}\u{1a}"),
            format!("{}\u{1a}", clean.trim_end()),
            clean.replace('\n', " \t\n  "),
            format!("\n\n{}\n\n", clean.replace("\n\n", "\n\n \n\n")),
            clean.to_lowercase(),
        ] {
            for ran in both(problem, &form) {
                assert_eq!(ran.exits(0).out, answers, "{form:?}");
            }
        }
    }
}

#[test]
fn commas_and_spaces_may_separate() {
    let spaced = |row: &String| row.chars().flat_map(|digit| [' ', digit]).collect::<String>();
    let rows: Vec<String> = board_in_rows().iter().map(spaced).collect();
    for (problem, input, answer) in [
        ("desert_escape", "3,5".to_string(), "15\n"),
        ("desert_escape", "3, 5".to_string(), "15\n"),
        ("chinese_checkers", rows.concat(), "3\n"),
        ("chinese_checkers", rows.join("\n"), "3\n"),
    ] {
        for ran in both(problem, input) {
            assert_eq!(ran.exits(0).out, answer);
        }
    }
}

#[test]
fn utf16_is_read_or_named() {
    for (problem, clean, answers) in clean_inputs() {
        let text = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let [submitted, tool] = both(problem, bytes);
        submitted.exits(2).notes("line 1: expected UTF-8").notes("UTF-16");
        assert_eq!(tool.exits(0).out, answers);
    }
}

#[test]
fn no_case_prints_nothing() {
    for problem in PROBLEMS {
        for ran in both(problem, " \n\n") {
            assert_eq!(ran.exits(0).out, "");
        }
    }
}

#[test]
fn bad_input_gets_one_line_after_the_earlier_answers() {
    let sixteen_rows = board_in_rows()[..16].join("\n");
    let cube = ("painted_cube", format!("{GRID}\n"), "10\n");
    let checkers = ("chinese_checkers", format!("{BOARD}\n"), "3\n");
    let desert = ("desert_escape", "3 5\n".to_string(), "15\n");
    for ((problem, good, answer), bad, line) in [
        (&cube, "C.PPP\nPPPG\n".to_string(), 5),
        (&cube, "C.PPP\nPP.G.\n".to_string(), 4),
        (&cube, format!("{GRID}{GRID}"), 6),
        (&cube, "C.PPP\nPPPG\x1b\n".to_string(), 5),
        (&checkers, format!("{}\n1\n", &BOARD[1..]), 2),
        (&checkers, format!("{BOARD}0\n"), 2),
        (&checkers, BOARD.replace('1', "2"), 2),
        (&checkers, format!("{sixteen_rows}\n{BOARD}\n"), 18),
        (&checkers, format!("{sixteen_rows}\n\n"), 17),
        (&desert, "0 5\n".to_string(), 2),
        (&desert, "3 1000000000000000001\n".to_string(), 2),
        (&desert, "3\n\n".to_string(), 2),
        (&desert, "3\n\n0\n".to_string(), 4),
        (&desert, "X\n5\n".to_string(), 2),
        (&desert, ",\n".to_string(), 2),
        (&desert, "3 5 7\n".to_string(), 2),
        (&desert, "3 -5\n".to_string(), 2),
    ] {
        for ran in both(problem, format!("{good}{bad}")) {
            let ran = ran.exits(2).notes(&format!("line {line}: "));
            assert_eq!((ran.out.as_str(), ran.err.lines().count()), (*answer, 1), "{bad}");
            assert!(!ran.err.contains('\x1b'));
        }
    }
}

#[test]
fn a_count_of_desert_cases_is_not_taken_for_x() {
    for input in ["1\n3 5\n", "2\n\n3 5\n4 7\n"] {
        for ran in both("desert_escape", input) {
            assert_eq!(ran.exits(2).notes("line 1: ").notes("no count").out, "");
        }
    }
}

#[test]
fn a_board_that_lacks_its_last_row_does_not_take_the_next_boards_first() {
    let rows = board_in_rows();
    let input = format!("{}\n\n{}\n", rows[..16].join("\n"), rows.join("\n"));
    for ran in both("chinese_checkers", input) {
        assert_eq!(ran.exits(2).notes("ends after row 16").out, "");
    }
    for ran in both("chinese_checkers", rows.join("\n\n")) {
        assert_eq!(ran.exits(0).out, "3\n");
    }
}

#[test]
fn a_line_may_have_64_kib_and_no_more() {
    let longest = " ".repeat(64 * 1024);
    for problem in PROBLEMS {
        feed(&mut submission(problem), format!("{longest}\r\n{longest}")).exits(0);
        // The limit cuts the euro sign in two, which is no fault of its encoding.
        for too_long in
            [format!("\n{longest} \n"), format!("\n{longest}€"), format!("\n{longest}{longest}")]
        {
            feed(&mut submission(problem), too_long).exits(2).notes("line 2: ").notes("64 KiB");
        }
    }
}

#[test]
fn validate_is_strict() {
    casegen("validate cube", GRID).exits(0).prints("1 valid case");
    for (problem, input) in [
        ("cube", "CPPPPPPG\n".to_string()),
        ("cube", format!("{0}C.PPP\n{0}PPPG.\n", "#".repeat(16))),
        ("cube", "CPPPPPPG\n........\n.....###\n".to_string()),
        ("checkers", "0".repeat(121)),
        ("desert", "0 5".to_string()),
        ("desert", String::new()),
    ] {
        casegen(&format!("validate {problem}"), input).exits(1).notes("line 1: ");
    }
    casegen("validate cube no-such-file", "").exits(2).notes("no-such-file");
}

#[test]
fn a_case_beyond_the_reference_is_said_to_be() {
    casegen("answer cube", "CPPPPPPG\n........\n........\n")
        .exits(2)
        .notes("beyond the reference's reach");
}
