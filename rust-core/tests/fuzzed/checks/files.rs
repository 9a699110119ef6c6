use crc::{CRC_30_CDMA, Crc};
use warpline::Cancel;
use warpline::board::{Board, Wrap};
use warpline::formats::{ParseError, decode, parse_all};
use warpline::game::{Game, Level, Pack};
use warpline::guardians::GuardiansBoard;

/// A file gives boards that can be written and read back, or an error that points into it.
pub fn boards(input: &[u8]) {
    let text = &decode(input);
    let wrap = [Wrap::Neither, Wrap::Rows, Wrap::Cols, Wrap::Both][input.len() % 4];
    let read = parse_all(text, "file", wrap);
    match &read {
        Ok(boards) => boards.iter().take(2).for_each(check_board),
        Err(error) => check_error(error, text),
    }
    match text.parse() {
        Ok(board) => check_guardians(&board),
        Err(error) => check_error(&error, text),
    }
    let from_windows = format!("\u{feff}{}", text.replace('\n', " \r\n"));
    assert_eq!(parse_all(&from_windows, "file", wrap), read);
}

/// Any text is refused as a code, or gives a sound board.
pub fn codes(input: &[u8]) {
    let cancelled = Cancel::default();
    cancelled.cancel();
    for text in [String::from_utf8_lossy(input).into(), sealed(b'L', input), sealed(b'G', input)] {
        if let Ok(board) = Board::from_code(&text) {
            check_board(&board);
        }
        if let Ok(board) = GuardiansBoard::from_code(&text) {
            check_guardians(&board);
        }
        // This also looks for a code within the text.
        if let Ok(level) = Level::parse(&text, &cancelled) {
            assert_eq!(
                level.code(),
                Level::parse(&level.text(), &Cancel::default()).unwrap().code()
            );
        }
    }
}

/// Any bytes are refused as a pack, or give levels that can be played and kept.
pub fn packs(input: &[u8]) {
    for level in Pack::read(input).into_iter().flat_map(|pack| pack.levels) {
        let state = Game::new(level).state();
        assert_eq!(Game::restore(&state).unwrap().state(), state);
    }
}

/// A code with a right checksum, which a fuzzer would never guess.
pub fn sealed(puzzle: u8, input: &[u8]) -> String {
    let symbols: Vec<u8> = input.iter().map(|byte| byte % 32).collect();
    let sum = Crc::<u32>::new(&CRC_30_CDMA).checksum(&[&[puzzle, b'1'], &symbols[..]].concat());
    let sum = (0..6).rev().map(|at| (sum >> (5 * at)) as u8 % 32);
    let letter = |symbol: u8| char::from(b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"[usize::from(symbol)]);
    let body: String = symbols.into_iter().chain(sum).map(letter).collect();
    format!("W{}1-{body}", char::from(puzzle))
}

fn check_board(board: &Board) {
    assert_eq!(board.to_string().parse().as_ref(), Ok(board));
    assert_eq!(serde_json::to_string(board).unwrap().parse().as_ref(), Ok(board));
    assert_eq!(Board::from_code(&board.code()).as_ref(), Ok(board));
}

fn check_guardians(board: &GuardiansBoard) {
    assert_eq!(board.to_string().parse().as_ref(), Ok(board));
    assert_eq!(GuardiansBoard::from_code(&board.code()).as_ref(), Ok(board));
}

fn check_error(error: &ParseError, text: &str) {
    assert!((1..=text.split(['\n', '\r']).count()).contains(&error.line), "{error}");
    assert!(error.column >= 1 && !error.cause.contains(char::is_control), "{error}");
}
