use serde_json::json;

use crate::{Scratch, answers, as_saved, assert_refused, printed};

const TRACE: &str =
    r#"{"phase":"down","x":1.5,"y":1.5,"ms":1000} {"phase":"up","x":4.5,"y":1.5,"ms":62500}"#;

fn replayed() -> String {
    printed(&["replay", Scratch::holding("A..A").path(), "-", "--json"], TRACE)
}

fn transcripts() -> String {
    let fixtures = include_str!("../saves/transcripts-1.txt").lines().skip(1);
    fixtures.map(|line| format!("{}\n", line.split(' ').next().unwrap())).collect()
}

#[test]
fn what_replay_prints_is_verified() {
    let code = "A..A".parse::<warpline::board::Board>().unwrap().code();
    let score = json!({"code": code, "solved": true, "strokes": 1, "par": 1, "hints": 0, "ms": 61_500, "star": true});
    assert_eq!(answers(&["verify", "-"], replayed()), [score]);
    assert_eq!(
        printed(&["verify", "-"], replayed()),
        format!("Solved in 1 stroke, par 1, 0 hints, 1:01: {code}\n")
    );
}

#[test]
fn each_transcript_gets_an_answer_however_the_file_is_saved() {
    let expected = answers(&["verify", "-"], transcripts());
    assert_eq!((expected.len(), &expected[4]["rules"]), (5, &json!("game")));
    let wrapped = transcripts()
        .as_bytes()
        .chunks(72)
        .map(String::from_utf8_lossy)
        .collect::<Vec<_>>()
        .join("\n");
    for file in
        as_saved(&transcripts()).into_iter().chain([wrapped, transcripts().replace('\n', "\r")])
    {
        assert_eq!(answers(&["verify", "-"], file), expected);
    }
}

#[test]
fn a_damaged_transcript_is_named_and_never_passed_over() {
    assert_refused(&["verify", "-"], "\n", "<stdin>:1:1: the file holds no transcript");
    assert_refused(
        &["verify", "-"],
        "\n  WT1-ABC",
        "<stdin>:2:3: That transcript is mistyped or cut short",
    );
    let good = replayed();
    for (bad, cause) in [
        (good.replace("WT1-", "XT1-"), "2:1: this line holds no transcript"),
        (good.replace("WT1-", "WT1-7"), "mistyped"),
    ] {
        assert_refused(&["verify", "-", "--json"], [&*good, &bad, &good].concat(), cause);
    }
}
