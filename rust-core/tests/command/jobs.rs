//! `--jobs`: the same answers in the same order, as soon as they are known.

use std::io::{BufRead, BufReader, Write};

use crate::{answers, assert_refused, printed, warpline};

/// Its two pairs must cross, which no search finds out.
fn endless_board() -> String {
    let gap = ".".repeat(198);
    format!("A{gap}B\n{}B{gap}A\n", format!(".{gap}.\n").repeat(198))
}

#[test]
fn the_output_does_not_depend_on_the_number_of_cores() {
    let levels = printed(&["generate", "--size", "7x7", "--seed", "1", "--count", "12"], "");
    for words in [
        &["solve", "mixed.txt", "shapes.jsonl", "sparse.txt"][..],
        &["check", "--json", "mixed.txt", "warps-9x9.txt"],
        &["explain", "-"],
        &["pack", "-", "-o", "-"],
        &["generate", "--size", "8x8", "--seed", "5", "--count", "300"],
        &["generate", "--size", "6x6", "--seed", "5", "--count", "9", "--difficulty", "20..25"],
    ] {
        let [alone, together] =
            ["1", "4"].map(|jobs| printed(&[words, &["--jobs", jobs]].concat(), &levels));
        assert!(alone.len() > 500 && alone == together, "{words:?}");
    }
}

#[test]
fn an_answer_is_printed_while_a_later_board_is_still_searched() {
    let mut child = warpline(&["solve", "-", "--json", "--jobs", "2"]).spawn().unwrap();
    write!(child.stdin.take().unwrap(), "A.A\nB.B\n\n{}", endless_board()).unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let is_running = child.try_wait().unwrap().is_none();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(first.starts_with(r#"{"status":"unique""#) && is_running);
}

#[test]
fn each_board_has_its_own_time_limit_however_many_wait_behind_it() {
    let boards = [endless_board(), "A.A\nB.B\n\n".repeat(400), endless_board()].join("\n");
    let found = answers(&["solve", "-", "--jobs", "2", "--time-limit", "1"], boards);
    let late: Vec<_> = (0..found.len()).filter(|&at| found[at]["status"] == "timeout").collect();
    assert_eq!((found.len(), late), (402, vec![0, 401]));
}

#[test]
fn a_refusal_stops_the_searches_after_it() {
    let boards = format!("AB\nBA\n\n{}", endless_board());
    assert_refused(&["pack", "-", "-o", "-", "--jobs", "2"], boards, "board 1");
}

#[test]
fn a_number_of_cores_out_of_range_is_refused() {
    for jobs in ["0", "1025", "many"] {
        assert_refused(&["solve", "mixed.txt", "--jobs", jobs], "", "--jobs");
    }
}
