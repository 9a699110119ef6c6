use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use warpline::board::{Board, BoardBuilder, Cell, Shape, Twist, Wrap};
use warpline::formats::parse_all;
use warpline::game::built_in_packs;
use warpline::generate::{PlanningGain, RatedBoard};
use warpline::{Budget, solve};

use crate::symmetry::fingerprint;
use crate::{assert_tight, assert_well_made};

/// A pack of the dots puzzle.
struct Pack {
    id: &'static str,
    levels: Vec<RatedBoard>,
}

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
    let rated = built_in_packs().iter().filter_map(|pack| {
        let levels = pack.levels.iter().map(|level| level.rated().cloned());
        Some(Pack { id: &pack.id, levels: levels.collect::<Option<_>>()? })
    });
    rated.collect()
});

fn levels() -> impl Iterator<Item = &'static RatedBoard> {
    PACKS.iter().flat_map(|pack| &pack.levels)
}

/// The packs that are not lessons.
fn series() -> impl Iterator<Item = &'static Pack> {
    PACKS.iter().filter(|pack| !["tutorial", "par"].contains(&pack.id))
}

const SHAPES: [&str; 4] = ["bridges", "mobius", "klein", "hexes"];

/// The boards that pictures show solved, by name.
fn samples() -> impl Iterator<Item = (&'static str, RatedBoard)> {
    include_str!("../../levels/samples.txt").split("// level ").skip(1).map(|entry| {
        let board: Board = entry.split_once('\n').unwrap().1.parse().unwrap();
        let lines = solve::first(&board, &Budget::unlimited()).lines;
        (entry.split_once(':').unwrap().0, RatedBoard::rate(board, lines).unwrap())
    })
}

#[test]
fn the_packs_are_listed_in_the_order_of_play() {
    assert_eq!(
        Vec::from_iter(built_in_packs().iter().map(|pack| pack.id.as_str())).join(" "),
        "tutorial par classic cylinder torus walls courtyards tall golf championship \
         bridges mobius klein hexes first-moves guardians"
    );
}

/// If this fails, saves and links would lead to other levels: undo the change.
#[test]
fn each_pack_keeps_its_levels_and_their_order() {
    let checksum = |pack: &Pack| {
        let text = |board: &Board| if board.is_plain() { board.to_string() } else { board.code() };
        let boards = String::from_iter(pack.levels.iter().map(|level| text(&level.board)));
        crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(boards.as_bytes())
    };
    assert_eq!(
        Vec::from_iter(PACKS.iter().map(checksum)),
        [
            4052938960, 3687081426, 1872320645, 2771217061, 4223597495, 3665983977, 4109666150,
            371265835, 2655810103, 820301153, 1490360397, 3855256636, 580642933, 4112187101
        ]
    );
}

#[test]
fn each_series_has_all_its_levels_in_a_size_for_phones() {
    for pack in series() {
        assert_eq!(
            pack.levels.len(),
            if SHAPES.contains(&pack.id) { 72 } else { 90 },
            "{}",
            pack.id
        );
        for grid in pack.levels.iter().map(|level| level.board.grid()) {
            assert!((5..=12).contains(&grid.rows()) && (5..=12).contains(&grid.cols()));
        }
    }
}

#[test]
fn every_level_is_tight() {
    levels().for_each(|level| assert_tight(&level.board));
}

#[test]
fn every_level_is_won_at_par_through_the_recognizer() {
    levels().for_each(assert_well_made);
}

#[test]
fn the_stored_ratings_are_true() {
    for level in levels() {
        assert_eq!(
            RatedBoard::rate(level.board.clone(), level.solution.clone()).as_ref(),
            Some(level)
        );
    }
}

#[test]
fn each_pack_rises_in_difficulty() {
    for pack in series() {
        assert!(pack.levels.is_sorted_by_key(|level| level.difficulty), "{}", pack.id);
        assert!(
            pack.levels[0].difficulty * 10 < pack.levels.last().unwrap().difficulty,
            "{}",
            pack.id
        );
    }
}

fn assert_in_character(name: &str, level: &RatedBoard) {
    let (parts, wrap) = (level.board.to_builder(), level.board.grid().wrap());
    let is_bare = parts.walls.is_empty() && parts.holes.is_empty();
    let is_open = parts.clone().wrap(wrap).build().as_ref() == Ok(&level.board);
    let is_torus = is_bare && is_open && wrap == Wrap::Both;
    let (grid, has_bridges) = (level.board.grid(), level.board.bridges().count() > 0);
    assert_eq!(level.board.is_plain(), !SHAPES.contains(&name), "{name}");
    let fits = match name {
        "tutorial" => is_bare && parts.rows == 4,
        "par" => is_bare && level.planning.strokes_saved > 0,
        "classic" => is_bare && wrap == Wrap::Neither,
        "cylinder" => is_bare && is_open && wrap.rows() != wrap.cols(),
        "torus" | "banner" => is_torus,
        "walls" => !parts.walls.is_empty(),
        "courtyards" => !parts.holes.is_empty(),
        "tall" => parts.rows > parts.cols,
        "golf" => level.par as usize > parts.dots.len() && level.planning.strokes_saved > 0,
        "championship" => is_torus && level.planning.strokes_saved >= 3,
        "bridges" => is_bare && has_bridges && grid.twist().is_none(),
        "mobius" => is_bare && !has_bridges && grid.twist().is_some() && wrap != Wrap::Both,
        "klein" => is_bare && !has_bridges && grid.twist().is_some() && wrap == Wrap::Both,
        "hexes" => is_bare && grid.shape() == Shape::Hex,
        _ => false,
    };
    assert!(fits, "{name}:\n{}", level.board);
}

#[test]
fn each_pack_and_its_sample_keep_its_character() {
    for pack in PACKS.iter() {
        pack.levels.iter().for_each(|level| assert_in_character(pack.id, level));
    }
    samples().for_each(|(name, level)| assert_in_character(name, &level));
}

#[test]
fn half_the_bridges_and_hexes_have_warps_and_most_warps_reward_planning() {
    for pack in PACKS.iter().filter(|pack| SHAPES.contains(&pack.id)) {
        let warps = || pack.levels.iter().filter(|it| it.board.grid().wrap() != Wrap::Neither);
        let count = warps().count();
        assert_eq!(count, if ["bridges", "hexes"].contains(&pack.id) { 36 } else { 72 });
        assert!(
            3 * warps().filter(|it| it.planning.strokes_saved > 0).count() > count,
            "{}",
            pack.id
        );
        assert!(
            10 * warps().filter(|it| it.planning != PlanningGain::default()).count() > 8 * count
        );
    }
}

#[test]
fn no_sample_gives_a_level_away() {
    let built_in = HashSet::<_>::from_iter(levels().map(|level| fingerprint(&level.board)));
    assert_eq!(samples().count(), PACKS.len() + 1);
    for (name, level) in samples() {
        assert!(!built_in.contains(&fingerprint(&level.board)), "{name}");
    }
}

#[test]
fn each_pack_is_an_ordinary_board_file_whose_drawings_match_its_codes() {
    for Pack { id, levels } in PACKS.iter() {
        let path = format!("{}/levels/{id}.txt", env!("CARGO_MANIFEST_DIR"));
        let boards = parse_all(&std::fs::read_to_string(path).unwrap(), id, Wrap::Neither).unwrap();
        assert!(boards.iter().eq(levels.iter().map(|level| &level.board)), "{id}");
    }
}

#[test]
fn no_two_levels_are_the_same_puzzle() {
    let mut seen = HashMap::new();
    for RatedBoard { board, .. } in levels() {
        if let Some(twin) = seen.insert(fingerprint(board), board) {
            panic!("{twin}is the same as\n{board}");
        }
    }
}

#[test]
fn the_fingerprint_sees_through_every_disguise() {
    let dots = [('A', [[1, 1], [2, 3]]), ('B', [[1, 2], [4, 5]]), ('C', [[3, 1], [3, 4]])];
    let disguised = |[rows, cols]: [i32; 2], first_label: u8, moved: fn(i32, i32) -> [i32; 2]| {
        let cell = |[row, col]: [i32; 2]| Cell::from(moved(row, col));
        let label = |label: char| char::from(b'A' + (label as u8 + first_label) % 3);
        let dots = dots.map(|(name, dots)| (label(name), dots.map(cell).to_vec())).into();
        let (holes, walls) = (vec![cell([4, 2])], vec![[[2, 1], [2, 2]].map(cell)]);
        let parts = BoardBuilder { dots, holes, walls, ..BoardBuilder::new(rows, cols) };
        fingerprint(&parts.wrap(Wrap::Both).build().unwrap())
    };
    let original = disguised([4, 5], 0, |row, col| [row, col]);
    assert_eq!(original, disguised([4, 5], 1, |row, col| [row, col]), "recoloured");
    assert_eq!(original, disguised([4, 5], 0, |row, col| [5 - row, col]), "reflected");
    assert_eq!(original, disguised([5, 4], 0, |row, col| [col, 5 - row]), "rotated");
    assert_eq!(
        original,
        disguised([4, 5], 0, |row, col| [row % 4 + 1, (col + 1) % 5 + 1]),
        "shifted"
    );
    assert_ne!(original, disguised([4, 5], 0, |row, col| [[2, 1, 3, 4][row as usize - 1], col]));
}

#[test]
fn the_fingerprint_sees_through_the_disguises_of_other_shapes() {
    let dots = [('A', [[1, 1], [2, 3]]), ('B', [[1, 2], [4, 5]]), ('C', [[3, 1], [3, 4]])];
    let disguised = |parts: &BoardBuilder, moved: fn(i32, i32) -> [i32; 2]| {
        let cell = |[row, col]: [i32; 2]| Cell::from(moved(row, col));
        let place =
            |parts: BoardBuilder, (label, dots): (char, [_; 2])| parts.dots(label, dots.map(cell));
        fingerprint(&dots.into_iter().fold(parts.clone(), place).build().unwrap())
    };
    let mobius = BoardBuilder::new(4, 6).wrap(Wrap::Rows).twist(Twist::Rows);
    let original = disguised(&mobius, |row, col| [row, col]);
    assert_eq!(original, disguised(&mobius, |row, col| [5 - row, col]), "reflected");
    let shifted = |row, col| if col == 1 { [5 - row, 6] } else { [row, col - 1] };
    assert_eq!(original, disguised(&mobius, shifted), "shifted through the twist");
    assert_ne!(original, disguised(&mobius, |row, col| [row, (col + 4) % 6 + 1]));

    let hexes = BoardBuilder::new(4, 6).shape(Shape::Hex);
    let original = disguised(&hexes, |row, col| [row, col]);
    assert_eq!(original, disguised(&hexes, |row, col| [5 - row, 7 - col]), "turned");
    assert_ne!(original, disguised(&hexes, |row, col| [row, 7 - col]));
}
