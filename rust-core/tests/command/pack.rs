use std::fs;

use warpline::game::{Level, Pack};

use crate::{Scratch, assert_refused, printed};

const TIGHT_AND_LOOSE: &str = "A..A\nB..B\n\nA..\nA..\n";

#[test]
fn boards_of_both_puzzles_become_a_pack_that_is_named_after_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("Winter.pack");
    let boards = printed(&["generate", "--size", "6x6", "--seed", "3", "--count", "4"], "");
    let said =
        printed(&["pack", "-", "guardians-classic.txt", "-o", out.to_str().unwrap()], boards);
    assert!(said.starts_with("Wrote 5 levels to "));
    let pack = Pack::read(&fs::read(out).unwrap()).unwrap();
    assert_eq!((pack.title().as_str(), pack.levels[4].par()), ("Winter", 12));
    assert_eq!(pack.levels.iter().filter_map(Level::rated).count(), 4);
}

#[test]
fn a_board_that_is_not_tight_is_taken_only_when_asked_for() {
    let out = Scratch::holding("an earlier pack");
    assert_refused(
        &["pack", "-", "-o", out.path()],
        TIGHT_AND_LOOSE,
        "<stdin>, board 2 of 2: the board is not tight",
    );
    assert_eq!(fs::read_to_string(out.path()).unwrap(), "an earlier pack");
    let file =
        printed(&["pack", "-", "-o", "-", "--allow-loose", "--title", "Ours"], TIGHT_AND_LOOSE);
    assert_eq!(Pack::read(file.as_bytes()).unwrap().levels.len(), 2);
}

#[test]
fn bad_input_is_named_and_no_board_file_is_written_over() {
    let boards = Scratch::holding("A..A\nB..B\n");
    assert_refused(&["pack", boards.path(), "-o", boards.path()], "", "is one of the board files");
    assert_refused(
        &["pack", boards.path(), "-", "-o", "-"],
        "A..A\nB..B\n",
        "levels 1 and 2 are the same board",
    );
    assert_refused(&["pack", "-", "-o", "-"], "AB\nBA\n", "<stdin>: That board has no solution");
    assert_refused(&["pack", "-", "-o", "-"], "A..\n...\n", "<stdin>:1:1: colour A has 1 dot");
}
