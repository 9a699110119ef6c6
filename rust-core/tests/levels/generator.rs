use std::collections::HashSet;

use warpline::Cancel;
use warpline::board::{Board, BoardBuilder, Cell, Line, Shape, Wrap};
use warpline::generate::{GenerateError, RatedBoard, Recipe, generate};
use warpline::{Budget, solve};

use crate::{assert_tight, assert_well_made};

const WRAPS: [Wrap; 4] = [Wrap::Neither, Wrap::Rows, Wrap::Cols, Wrap::Both];

fn plain(rows: i32, cols: i32, wrap: Wrap, seed: u64) -> Recipe {
    Recipe::new(rows, cols).wrap(wrap).seed(seed)
}

/// The sixteen combinations of options, for one size.
fn recipes(rows: i32, cols: i32, seed: u64) -> impl Iterator<Item = Recipe> + Clone {
    (0..16).map(move |bits| Recipe {
        walls: bits & 4 != 0,
        holes: bits & 8 != 0,
        ..plain(rows, cols, WRAPS[bits % 4], seed)
    })
}

fn make(recipe: Recipe) -> RatedBoard {
    generate(&recipe, &Cancel::default()).unwrap()
}

fn assert_meets(recipe: Recipe) {
    let level = make(recipe);
    let parts = level.board.to_builder();
    let made = Recipe {
        walls: !parts.walls.is_empty(),
        holes: !parts.holes.is_empty(),
        ..plain(parts.rows, parts.cols, level.board.grid().wrap(), recipe.seed)
    };
    assert_eq!(made, recipe, "{}", level.board);
    assert_well_made(&level);
    assert_tight(&level.board);
}

#[test]
fn every_size_is_made() {
    let sizes = (4..=14).flat_map(|rows| (4..=14).map(move |cols| (rows, cols)));
    for (turn, (rows, cols)) in sizes.enumerate() {
        assert_meets(recipes(rows, cols, turn as u64).nth(turn % 16).unwrap());
    }
}

#[test]
fn every_option_is_met_at_the_extreme_sizes() {
    let cramped = (0..8).flat_map(|seed| [(4, 4, seed), (4, 5, seed), (5, 4, seed)]);
    for (rows, cols, seed) in cramped.chain([(4, 14, 0), (14, 4, 1), (14, 14, u64::MAX)]) {
        recipes(rows, cols, seed).for_each(assert_meets);
    }
}

/// If this fails, the change would give players other levels for the same seeds: undo it.
#[test]
fn recipes_give_the_same_levels_for_ever() {
    let level = make(Recipe { walls: true, holes: true, ..plain(5, 6, Wrap::Both, 1) });
    assert_eq!(level.board.to_string(), include_str!("pinned.txt"));

    let checksum = |rows, cols, seeds| {
        let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
        let mut digest = crc.digest();
        for level in (0..seeds).flat_map(|seed| recipes(rows, cols, seed)).map(make) {
            digest.update(format!("{}{}", level.board, level.difficulty).as_bytes());
        }
        digest.finalize()
    };
    let sizes =
        [(4, 4, 8), (5, 7, 8), (8, 8, 4), (13, 6, 2), (10, 10, 2), (12, 12, 1), (14, 14, 1)];
    assert_eq!(
        sizes.map(|(rows, cols, seeds)| checksum(rows, cols, seeds)),
        [4112716645, 3956691849, 2458823606, 3999979985, 3863275600, 1565694600, 2236040358]
    );
}

/// The checksum must never change, as above.
#[test]
fn an_open_border_has_no_gates_at_any_size() {
    let tori = [(14, 14), (14, 14), (13, 13), (12, 12), (14, 9), (9, 14)].into_iter().zip(0..);
    let tori = tori.map(|((rows, cols), seed)| plain(rows, cols, Wrap::Both, seed));
    let hexes = (0..4).map(|seed| Recipe::new(6, 6).shape(Shape::Hex).seed(seed));
    let bridges = (0..6).map(|seed| Recipe::new(6, 6).bridges(true).seed(seed));
    let others = recipes(14, 14, 3).chain(recipes(4, 5, 0)).chain(hexes).chain(bridges);
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut digest = crc.digest();
    for level in tori.chain(others).map(|recipe| make(recipe.open_border(true))) {
        let (board, grid) = (&level.board, level.board.grid());
        let parts = board.to_builder();
        let open = BoardBuilder { dots: parts.dots, ..BoardBuilder::new(grid.rows(), grid.cols()) };
        let open = open.shape(grid.shape()).wrap(grid.wrap()).build().unwrap().to_builder();
        assert_eq!((parts.warp_rows, parts.warp_cols), (open.warp_rows, open.warp_cols), "{board}");
        assert_well_made(&level);
        assert_tight(board);
        digest.update(board.to_string().as_bytes());
    }
    assert_eq!(digest.finalize(), 3292999159);

    let too_large = generate(&Recipe::new(16, 16).open_border(true), &Cancel::default());
    assert_eq!(too_large, Err(GenerateError::Size { rows: 16, cols: 16 }));
}

#[test]
fn seeds_give_different_levels() {
    let boards: HashSet<Board> =
        (0..100).map(|seed| make(plain(7, 7, Wrap::Neither, seed << 40)).board).collect();
    assert_eq!(boards.len(), 100);
}

#[test]
fn a_torus_rewards_starting_in_the_ring() {
    for seed in 0..30 {
        let level = make(plain(8, 8, Wrap::Both, seed));
        assert!(level.planning.strokes_saved > 0, "{}", level.board);
    }
}

#[test]
fn a_size_out_of_range_is_refused() {
    for (rows, cols) in
        [(3, 9), (9, 3), (15, 9), (9, 15), (0, 0), (i32::MIN, 9), (i32::MAX, i32::MAX)]
    {
        let error = generate(&plain(rows, cols, Wrap::Both, 0), &Cancel::default()).unwrap_err();
        assert_eq!(error, GenerateError::Size { rows, cols });
        assert!(error.to_string().contains("4x4 to 14x14"));
    }
}

#[test]
fn a_cancel_stops_it() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(generate(&plain(14, 14, Wrap::Both, 0), &cancel), Err(GenerateError::Cancelled));
}

fn rate(drawing: &str) -> Option<RatedBoard> {
    let board: Board = drawing.parse().unwrap();
    let lines = solve::first(&board, &Budget::unlimited()).lines;
    RatedBoard::rate(board, lines)
}

#[test]
fn look_ahead_adds_to_the_difficulty() {
    // Every move is forced, which leaves a point for each eight cells.
    assert_eq!(rate("A......A\nB......B").unwrap().difficulty, 2);

    let total = |wrap| (0..20).map(|seed| make(plain(8, 8, wrap, seed)).difficulty).sum::<u32>();
    assert!(20 * 8 < total(Wrap::Neither) && total(Wrap::Neither) < total(Wrap::Both));
}

#[test]
fn only_solutions_within_the_limits_are_rated() {
    assert_eq!(rate("A..\nA.."), None, "the line touches itself");
    assert_eq!(rate("A...................A"), None, "the board is too wide");
    let stub: Line = vec![Cell::new(1, 1), Cell::new(1, 2)];
    assert_eq!(RatedBoard::rate("A.A".parse().unwrap(), vec![stub]), None);
}
