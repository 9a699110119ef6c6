//! Bridges, twists and hexes in the drawn forms.

use proptest::prelude::*;
use serde_json::json;
use warpline::board::{Board, BoardBuilder, Cell, Shape, Twist, Wrap};

use crate::forms::{DRAWN, assert_refused, board, boards};

const BRIDGES: &str = "\
+-+-+-+
|A B .|
+ + + +
=#=#=.
+ + + +
|A B .|
+-+-+-+
";
const MOBIUS: &str = "\
+-+-+-^
 A . .|
v + + ^
|. . A
v-+-+-+
";
const KLEIN: &str = "\
+ >->->
 A . .
+ + + +
 . . .
+ + + +
 . . A
<-<-< +
";
const HEXES: &str = r"+-------------------+
~      ___     ___  ~
~  ___/ B \___/ . \ ~
~ # A \___/ # \___# ~
~ \___/ . \___/ B \ ~
~ / . \###/ A \___/ ~
~ \___/   \___/     ~
+-------------------+
";

#[test]
fn each_shape_is_read_and_written() {
    for (text, parts) in [
        (
            BRIDGES,
            json!({"rows": 3, "cols": 3, "dots": {"A": [[1,1], [3,1]], "B": [[1,2], [3,2]]},
                   "bridges": [[2,1], [2,2]], "warp_rows": [2]}),
        ),
        (
            MOBIUS,
            json!({"rows": 2, "cols": 3, "dots": {"A": [[1,1], [2,3]]},
                   "twist": "rows", "warp_rows": [1]}),
        ),
        (
            KLEIN,
            json!({"rows": 3, "cols": 3, "dots": {"A": [[1,1], [3,3]]},
                   "twist": "cols", "warp_rows": [1, 2, 3], "warp_cols": [1]}),
        ),
        (
            HEXES,
            json!({"rows": 2, "cols": 4, "dots": {"A": [[1,1], [2,3]], "B": [[1,2], [2,4]]},
                   "shape": "hex", "wrap": "rows", "holes": [[1,3]],
                   "walls": [[[1,1], [1,4]]]}),
        ),
    ] {
        let expected = board(&parts.to_string());
        assert_eq!(board(text), expected, "{text}");
        // A wall on a closed border changes nothing, and is not written.
        assert_eq!(expected.to_string(), text.replace(r"\###/", r"\___/"));
    }
}

#[test]
fn shapes_may_be_mixed_in_a_file_or_a_message() {
    let texts = [HEXES, DRAWN, BRIDGES, HEXES, MOBIUS, KLEIN];
    assert_eq!(boards(&texts.join("\n")), texts.map(board));
    assert_eq!(boards(&texts.join("And the next one\n")), texts.map(board));
    for text in texts {
        assert_eq!(board(&format!("Try ```{}``` now", text.trim_end())), board(text));
        assert_eq!(board(&text.replace(' ', "\u{a0}")), board(text));
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let change = |text: &str, from, to| text.replacen(from, to, 1);
    let three_hexes =
        BoardBuilder::new(1, 3).shape(Shape::Hex).dots('A', [1, 2].map(|col| Cell::new(1, col)));
    let three_hexes = three_hexes.build().unwrap().to_string();
    for (text, start) in [
        (
            change(BRIDGES, "=#=#", "=#=C"),
            "f:4:4: cell [2,2] is a bridge, and a bridge cannot hold",
        ),
        (change(BRIDGES, "=#=#=", " . .="), "f:4:5: '=' stands only on both sides of a bridge"),
        (change(BRIDGES, "+ + + +", "+ +-+ +"), "f:4:4: the bridge at [2,2] needs all four edges"),
        (change(BRIDGES, "=.", "=.|"), "f:4:7: the warp at row 2 has no gap on the right"),
        (
            change(MOBIUS, ". A\n", ". A|\n"),
            "f:4:7: the warp at row 1 is twisted, and has no gap on the right at row 2",
        ),
        (
            change(KLEIN, "<-<-< +", "< <-< +"),
            "f:1:6: the warp at column 1 is twisted, and has no gap at the top of column 3",
        ),
        (
            change(MOBIUS, ". A\n", ". A|\n").replace(" A .", "|A ."),
            "f:1:1: the rows are twisted, but no row has a warp",
        ),
        (change(MOBIUS, "v +", "+ +"), "f:3:1: expected the arrow 'v' of a twisted border"),
        (change(KLEIN, "->\n", "-^\n"), "f:1:7: both the rows and the columns have arrows"),
        (three_hexes.replace('|', "~"), "f:2:1: rows of hexes wrap only with an even number"),
        (three_hexes.replace('-', "~"), "f:1:1: a column needs at least 3 cells to warp"),
        (
            change(HEXES, "# A", "/ A"),
            "f:4:3: the wall between cells [1,4] and [1,1] is drawn on one",
        ),
        (change(HEXES, "/ B", "| B"), "f:3:7: expected '/' in a drawing of hexes, and found '|'"),
        (change(HEXES, "/ B", "/  "), "f:3:9: a cell cannot be blank"),
        (change(HEXES, "/ . ", "/ A "), "f:6:13: colour A has 3 dots"),
        (change(HEXES, "_  ~", "_  ~~"), "f:2:22: this line is longer than the top border"),
        (change(HEXES, "--+", "-+"), "f:1:1: this frame does not fit hexes: it is 4 characters"),
        (change(HEXES, "~      ___     ___  ~\n", ""), "f:7:1: this frame does not fit hexes"),
        (change(HEXES, "~\n+", "~\n\n+"), "f:7:1: the board ends here, without a bottom border"),
        (format!("+{}+", "-".repeat(4 * 257 + 3)), "f:1:1: the board has 257 columns"),
        (format!("+-------+\n{}", "|\n".repeat(9999)), "f:515:1: the board has more than 256 rows"),
    ] {
        assert_refused(&text, start);
    }
}

#[test]
fn the_largest_boards_round_trip() {
    let parts = BoardBuilder::new(256, 256).dots('A', [1, 2].map(|col| Cell::new(1, col)));
    for parts in [parts.clone().shape(Shape::Hex), parts.twist(Twist::Cols)] {
        let largest = parts.wrap(Wrap::Both).build().unwrap();
        assert_eq!(board(&largest.to_string()), largest);
    }
}

/// Applies each of many random changes that leaves the board a board.
fn any_board() -> impl Strategy<Value = Board> {
    let labels = prop::sample::select(Vec::from_iter(r#"Aa0é一|=+-v^<>~/\_`{[",;xp"#.chars()));
    let change = (0..12, labels, [1..=5, 1..=6, 1..=5, 1..=6]);
    (1..=5, 2..=6, any::<bool>(), prop::collection::vec(change, 0..60)).prop_map(
        |(rows, cols, is_hex, changes)| {
            let shape = if is_hex { Shape::Hex } else { Shape::Square };
            let dots = [Cell::new(1, 1), Cell::new(rows, cols)];
            let start = BoardBuilder::new(rows, cols).shape(shape).dots('A', dots).build().unwrap();
            changes.into_iter().fold(start, |board, (kind, label, [row, col, far_row, far_col])| {
                let (parts, cell) = (board.to_builder(), Cell::new(row, col));
                let near = board.neighbours(cell).nth(far_col as usize - 1).unwrap_or(cell);
                let changed = match kind {
                    0..=2 => parts.dots(label, [cell, Cell::new(far_row, far_col)]),
                    3 => parts.hole(cell),
                    4 | 5 => parts.wall(cell, near),
                    6 => parts.warp_row(row),
                    7 => parts.warp_col(col),
                    8 => parts.wrap([Wrap::Rows, Wrap::Cols, Wrap::Both][row as usize % 3]),
                    9 => parts.twist([Twist::Rows, Twist::Cols][row as usize % 2]),
                    _ => parts.bridge(cell),
                };
                changed.build().unwrap_or(board)
            })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(5000))]

    #[test]
    fn every_board_round_trips_through_a_chat(expected in any_board()) {
        let text = expected.to_string();
        let trimmed = Vec::from_iter(text.lines().map(str::trim)).join("\n");
        prop_assert_eq!(&board(&text), &expected);
        prop_assert_eq!(&board(&trimmed), &expected);
        prop_assert_eq!(&board(&format!("Try this one\n```{trimmed}```\nGood luck!")), &expected);
    }
}
