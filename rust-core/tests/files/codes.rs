use proptest::prelude::*;
use warpline::board::{Board, BoardBuilder, Cell, CodeError, Wrap};
use warpline::formats::parse_all;
use warpline::game::Pack;
use warpline::guardians::GuardiansBoard;

use crate::forms::DRAWN;

/// Codes live on in people's chats. Never change these.
#[test]
fn version_1_codes_are_frozen() {
    let wide = format!("é{}é", ".".repeat(18));
    let torus = parse_all("R..B\n.Y..\n..Y.\nR..B", "", Wrap::Both).unwrap().remove(0);
    let pinned: [(Board, &str); 4] = [
        ("A.B\nA.B".parse().unwrap(), "WL1-120063AG9GZJ13"),
        (DRAWN.parse().unwrap(), "WL1-23KMWBC89M60KRAYEGWZ"),
        (torus, "WL1-33A08GHZA865JPGME6EFC"),
        (wide.parse().unwrap(), "WL1-0H600200790K5WZG5F"),
    ];
    assert_eq!(pinned.each_ref().map(|pin| pin.0.code()), pinned.each_ref().map(|pin| pin.1));
    for (board, code) in pinned {
        assert_eq!(Board::from_code(code), Ok(board));
    }
}

#[test]
fn version_1_guardians_codes_are_frozen() {
    let sparse = "pxxxxxxx\nxxsxxxxx\nxxx xxgx\ngxxxxxxm".parse().unwrap();
    let pinned =
        [(GuardiansBoard::classic(), "WG1-AJ400HHVHV768TE89RP"), (sparse, "WG1-6Z1K0AZPRQFHN4Q")];
    assert_eq!(pinned.each_ref().map(|pin| pin.0.code()), pinned.each_ref().map(|pin| pin.1));
    for (board, code) in pinned {
        assert_eq!(GuardiansBoard::from_code(code), Ok(board));
        assert_eq!(Board::from_code(code), Err(CodeError::OtherPuzzle));
        assert_eq!(Board::from_code(&code.replacen("WG", "WL", 1)), Err(CodeError::Damaged));
    }
}

#[test]
fn every_guardians_level_comes_back_from_its_code() {
    for level in &Pack::built_in("guardians").unwrap().levels {
        assert_eq!(GuardiansBoard::from_code(&level.code()).ok().as_ref(), level.guardians_board());
    }
}

#[test]
fn codes_of_ordinary_levels_fit_a_line() {
    for board in parse_all(include_str!("../cases/warps-9x9.txt"), "", Wrap::Neither).unwrap() {
        let code = board.code();
        assert!(code.len() <= 72, "{code}");
        assert_eq!(Board::from_code(&code), Ok(board));
    }
}

#[test]
fn a_code_survives_chat_apps_and_typing() {
    let board: Board = DRAWN.parse().unwrap();
    let code = board.code();
    let spread = |gap: &str| code.chars().map(|mark| format!("{mark}{gap}")).collect::<String>();
    let (prefix, body) = code.split_at(4);
    for text in [
        format!("\u{feff} \t{code}\r\n"),
        code.to_lowercase(),
        spread("\r\n"),
        spread("\u{200b}"),
        prefix.to_owned() + &body.replace('0', "O").replace('1', "l"),
    ] {
        assert_eq!(Board::from_code(&text).as_ref(), Ok(&board), "{text}");
    }
}

#[test]
fn every_single_slip_is_refused() {
    let code = DRAWN.parse::<Board>().unwrap().code().into_bytes();
    let mut slips = Vec::new();
    for at in 4..code.len() {
        slips.push(code[..at].to_vec());
        slips.push([&code[..at], &code[at + 1..]].concat());
        slips.push([&code[..at - 1], &[code[at], code[at - 1]], &code[at + 1..]].concat());
        for &mark in b"0123456789ABCDEFGHJKMNPQRSTUVWXYZ!" {
            slips.push([&code[..at], &[mark], &code[at + 1..]].concat());
            slips.push([&code[..=at], &[mark], &code[at + 1..]].concat());
        }
    }
    for slip in slips.into_iter().filter(|slip| *slip != code) {
        let slip = String::from_utf8(slip).unwrap();
        assert!(Board::from_code(&slip).is_err(), "{slip}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, error) in [
        ("", CodeError::NotACode),
        ("héllo", CodeError::NotACode),
        ("WL1-", CodeError::Damaged),
        ("WL5-0000", CodeError::Newer),
        ("WG1-0000", CodeError::OtherPuzzle),
        (&format!("WL1-{}", "0".repeat(64 << 10)), CodeError::TooLong),
    ] {
        assert_eq!(Board::from_code(text), Err(error));
    }
}

#[test]
fn the_most_intricate_board_fits_the_limit() {
    let cell = |at: i32| Cell::new(at / 256 + 1, at % 256 + 1);
    let board = BoardBuilder {
        rows: 256,
        cols: 256,
        dots: ('一'..).zip(0..1000).map(|(c, at)| (c, vec![cell(at), cell(at + 1000)])).collect(),
        holes: (2000..65536).step_by(5).map(cell).collect(),
        walls: (0..65280).step_by(2).map(|at| [cell(at), cell(at + 256)]).collect(),
        warp_rows: (1..256).step_by(2).collect(),
        warp_cols: (1..256).step_by(2).collect(),
        ..Default::default()
    }
    .build()
    .unwrap();
    assert_eq!(Board::from_code(&board.code()), Ok(board));
}

fn any_board() -> impl Strategy<Value = Board> {
    let parts = (1..20, 1..20).prop_flat_map(|(rows, cols): (i32, i32)| {
        let some = |length: i32, most| prop::collection::vec(1..=length, 0..most);
        let cell = (1..=rows, 1..=cols).prop_map(|(row, col)| Cell::new(row, col));
        let label = prop_oneof![prop::char::range('!', '~'), any::<char>()];
        (
            Just((rows, cols)),
            prop::collection::btree_map(label, prop::collection::vec(cell.clone(), 2), 1..4),
            prop::collection::vec(cell.clone(), 0..6),
            prop::collection::vec((cell, any::<bool>()), 0..60),
            (some(rows, 6), some(cols, 6)),
        )
    });
    parts.prop_filter_map("not a board", |((rows, cols), dots, holes, walls, warps)| {
        let walls = walls
            .into_iter()
            .map(|(at, down)| [at, Cell::new(at.row + i32::from(down), at.col + i32::from(!down))])
            .filter(|[_, other]| other.row <= rows && other.col <= cols)
            .collect();
        let (warp_rows, warp_cols) = warps;
        BoardBuilder { rows, cols, dots, holes, walls, warp_rows, warp_cols, ..Default::default() }
            .build()
            .ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_board_comes_back_from_its_code_its_drawing_and_its_json(board in any_board()) {
        prop_assert_eq!(&Board::from_code(&board.code())?, &board);
        prop_assert_eq!(&board.to_string().parse::<Board>()?, &board);
        prop_assert_eq!(&serde_json::to_string(&board)?.parse::<Board>()?, &board);
    }
}
