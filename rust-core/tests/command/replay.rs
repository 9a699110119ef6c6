use serde_json::{Value, json};

use crate::{Scratch, answers, as_saved, assert_refused, printed};

const BOARD: &str = "A..A\nB..B\n";

fn sample(phase: &str, x: &str, y: &str) -> String {
    format!("{{\"pointer\":0,\"phase\":\"{phase}\",\"x\":{x},\"y\":{y},\"ms\":0}}\n")
}

/// Draws A from the left, and B from the right.
fn winning() -> String {
    let top = sample("down", "1.5", "1.5") + &sample("up", "4.5", "1.5");
    top + &sample("down", "4.5", "2.5") + &sample("move", "3", "2.5") + &sample("up", "2.5", "2.5")
}

#[track_caller]
fn replay(trace: &str) -> Value {
    let mut answer = answers(&["replay", Scratch::holding(BOARD).path(), "-"], trace).remove(0);
    let transcript = answer.as_object_mut().unwrap().remove("transcript").unwrap();
    let verified = answers(&["verify", "-"], transcript.as_str().unwrap()).remove(0);
    assert_eq!(
        [&verified["solved"], &verified["strokes"]],
        [&answer["solved"], &answer["strokes"]]
    );
    answer
}

#[test]
fn a_trace_wins_however_it_is_saved() {
    let lines = json!({"A": [[1,1],[1,2],[1,3],[1,4]], "B": [[2,4],[2,3],[2,2],[2,1]]});
    let expected = json!({"solved": true, "strokes": 2, "lines": lines});
    let array = format!("[{}]", winning().trim_end().replace('\n', ",\n"));
    let recorded = winning().replace(":0,", ":140737488355328,").replace(":0}", ":16.7}");
    for trace in as_saved(&winning()).into_iter().chain([array, recorded]) {
        assert_eq!(replay(&trace), expected);
    }
}

#[test]
fn a_stroke_that_the_trace_leaves_open_is_taken_back() {
    let open: String = winning().split_inclusive('\n').take(4).collect();
    let lines = json!({"A": [[1,1],[1,2],[1,3],[1,4]]});
    assert_eq!(replay(&open), json!({"solved": false, "strokes": 1, "lines": lines}));
    assert_eq!(replay(""), json!({"solved": false, "strokes": 0, "lines": {}}));

    let text = printed(&["replay", "-", Scratch::holding(&open).path()], BOARD);
    assert!(text.ends_with("Not solved after 1 stroke: 1 of 2 pairs joined, 2 cells empty.\n"));
}

#[test]
fn samples_that_are_not_finite_are_ignored() {
    for odd in ["NaN", "Infinity", "-Infinity", "null", "1e999", "\"NaN\"", "\"-Infinity\""] {
        let trace = winning().replacen('\n', &format!("\n{}", sample("up", odd, "2.5")), 1);
        assert_eq!(replay(&trace), replay(&winning()), "{odd}");
    }
}

#[test]
fn a_bad_trace_or_a_second_board_is_named() {
    let (board, trace) = (Scratch::holding(BOARD), Scratch::holding(&winning()));
    for (from, to, cause) in [
        ("move", "hover", "<stdin>:4:28: unknown variant `hover`"),
        ("\"x\":3,", "", "<stdin>:4:43: missing field `x`"),
        ("\"x\":3", "\"x\":true", "<stdin>:4:36: expected a number"),
    ] {
        assert_refused(&["replay", board.path(), "-"], winning().replace(from, to), cause);
    }
    assert_refused(&["replay", "-", trace.path()], "AA\n\n\nBB", "4:1: a second board starts here");
    assert_refused(&["replay", "-", "-"], BOARD, "only one file can be '-'");
}
