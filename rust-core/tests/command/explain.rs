//! `warpline explain`.

use serde_json::json;

use crate::answers;

#[test]
fn each_board_gets_its_steps_or_why_it_has_none() {
    let explained = answers(&["explain", "-"], "A..\nA..\n\n\nAB\nBA");
    let corner =
        &explained[0]["steps"].as_array().unwrap().iter().find(|it| it["rule"] == "corner");
    assert_eq!(corner.unwrap()["draws"], json!([[[1, 3], [1, 2]], [[1, 3], [2, 3]]]));
    assert_eq!(explained[1], json!({"status": "none", "steps": []}));
}

#[test]
fn the_reasons_come_in_the_language_that_is_asked_for() {
    let explained = answers(&["explain", "-", "--language", "ja"], "A.A");
    assert!(explained[0]["steps"][0]["text"].as_str().unwrap().contains("進める道が1つ"));
}
