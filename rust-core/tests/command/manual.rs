//! The examples of the manual's pages on files and on the command.

use std::path::Path;
use std::process::Command;

use warpline::board::{Board, Wrap};
use warpline::formats::parse_all;
use warpline::game::Pack;

use crate::{Scratch, answers};

fn page(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(name))
        .unwrap()
}

/// The fenced blocks of one kind.
fn examples<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    let blocks = page.split("```").filter_map(|block| block.strip_prefix(kind)?.strip_prefix('\n'));
    let blocks: Vec<_> = blocks.collect();
    assert!(!blocks.is_empty(), "there is no {kind} example");
    blocks
}

#[test]
fn the_example_files_are_read_as_described() {
    let page = page("files.md");
    let boards =
        examples(&page, "board").into_iter().map(|text| parse_all(text, "", Wrap::Neither));
    let [drawn, twisted, hexes, letters, separated, sized, address, json] =
        Vec::from_iter(boards.map(Result::unwrap)).try_into().unwrap();
    assert_eq!((letters.len(), sized.len()), (1, 2));
    assert_eq!((&drawn, separated), (&json, address));
    let connects =
        |board: &Board, one: [i32; 2], other: [i32; 2]| board.connects(one.into(), other.into());
    assert!(connects(&twisted[0], [1, 1], [3, 4]) && connects(&twisted[1], [1, 1], [3, 3]));
    assert!(!connects(&hexes[0], [1, 1], [1, 4]) && !connects(&hexes[0], [2, 1], [2, 2]));
    let message = page.split("````").nth(1).unwrap().strip_prefix("text").unwrap();
    assert_eq!(message.parse::<Board>().unwrap().grid().rows(), 4);
    assert!(page.contains(&Board::code(&drawn[0])));

    assert_eq!(Pack::read(examples(&page, "pack")[0].as_bytes()).unwrap().levels.len(), 2);
    assert_eq!(answers(&["strokes", "-"], examples(&page, "strokes")[0]).len(), 3);
    let (board, trace) = (Scratch::holding("A..A"), examples(&page, "trace")[0]);
    assert_eq!(answers(&["replay", board.path(), "-"], trace)[0]["solved"], true);
}

#[test]
fn the_example_commands_print_what_is_shown() {
    let (page, folder) = (page("command.md"), tempfile::tempdir().unwrap());
    for example in examples(&page, "console") {
        let (typed, shown): (Vec<_>, Vec<_>) =
            example.lines().partition(|line| line.starts_with("$ "));
        let script: Vec<_> = typed.iter().map(|line| &line[2..]).collect();
        let script = format!("warpline() {{ \"$0\" \"$@\"; }}\n{}", script.join("\n"));
        let mut shell = Command::new("sh");
        shell.args(["-ec", &script, env!("CARGO_BIN_EXE_warpline")]).env("NO_COLOR", "1");
        let output = shell.current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{example}");
        assert_eq!(Vec::from_iter(String::from_utf8_lossy(&output.stdout).lines()), shown);
    }
}
