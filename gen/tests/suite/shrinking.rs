//! What a failing input is reduced to.

use crate::support::*;

fn shrunk(words: &str, fixture: &str) -> String {
    let folder = Folder::new();
    folder.read(folder.judge(words, &wrong(fixture)).exits(1).labelled("saved:"))
}

#[test]
fn a_board_keeps_only_the_pieces_of_one_loop() {
    let board = shrunk("checkers --shape density --seed 1", "chinese_checkers/may_return_to_start");
    assert_eq!(board.matches('1').count(), 2);
}

#[test]
fn a_grid_is_blocked_and_cropped() {
    let grid = shrunk("cube --shape corner --seed 1", "painted_cube/faces_keep_their_paint");
    casegen("validate cube", &grid).exits(0).prints("1 valid case");
    assert!(grid.len() <= 25 && grid.matches('.').count() <= 1, "{grid}");
}

#[test]
fn two_cases_stay_when_it_takes_two() {
    let grids = shrunk("cube --seed 1", "painted_cube/seen_is_never_cleared");
    casegen("validate cube", grids).exits(0).prints("2 valid cases");
}

#[test]
fn a_threshold_is_found_exactly() {
    assert_eq!(shrunk("desert --shape huge --seed 1", "desert_escape/power_overflows"), "84 1\n");
}

#[test]
fn a_small_step_that_keeps_helping_does_not_shut_out_the_large_ones() {
    let case = shrunk("desert --shape rounding --seed 1", "desert_escape/power_capped_too_low");
    assert_eq!(case, format!("39 {}\n", 3u64.pow(35)));
}

#[test]
fn a_pair_of_removals_is_tried_when_no_step_helps() {
    let folder = Folder::new();
    folder.write("cases/desert_escape/a.in", "40 40\n");
    folder.script("diagonal", "read x y; [ $x = $y ] && [ $x -ge 38 ] && exit 1; echo 0");
    let ran = folder.judge_sample("diagonal").exits(1).prints("RE: ");
    assert_eq!(folder.read(ran.labelled("saved:")), "38 38\n");
}

#[test]
fn a_smaller_case_must_fail_in_the_same_way() {
    let folder = Folder::new();
    folder.write("cases/desert_escape/a.in", "20 1\n");
    folder.script("moody", "read x y; [ $x -ge 4 ] && exit 3; [ $x = 3 ] && exit 4; [ $x = 2 ] && while :; do :; done; echo 0");
    let ran = folder.judge_sample("moody").exits(1).prints("exit code 3");
    assert_eq!(folder.read(ran.labelled("saved:")), "4 1\n");
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let folder = Folder::new();
    let judge = |jobs: usize| {
        let words = format!("checkers --seed 8 --shape density --json --jobs {jobs}");
        let ran = folder.judge(&words, &wrong("chinese_checkers/never_backtracks")).exits(1);
        std::fs::remove_dir_all(folder.0.join("cases")).unwrap();
        ran.out
    };
    assert_eq!(judge(1), judge(7));
}
