use warpline::Cancel;
use warpline::game::{Game, Puzzle, verify};

use super::files::sealed;
use super::samples::{LEVELS, check_lines};

/// Any text is refused as a transcript, or gives a legal round that wins in no less than par.
pub fn transcripts(input: &[u8]) {
    let cancel = &Cancel::default();
    // The checksum comes where the moves end, so each of the last few places is tried.
    let ends = (0..input.len().min(4)).map(|cut| sealed(b'T', &input[..input.len() - cut]));
    for text in ends.chain([String::from_utf8_lossy(input).into()]) {
        for level in LEVELS.iter() {
            let Ok(game) = Game::resume(&text, Some(level), cancel) else { continue };
            if level.puzzle() == Puzzle::Warps {
                check_lines(&game, &level.text().parse().unwrap());
            }
            let score = verify(&text, None, cancel).unwrap();
            assert!(!score.solved || score.strokes >= level.par(), "{score:?}");
            assert_eq!(verify(&game.transcript().unwrap(), Some(level), cancel), Ok(score));
            assert_eq!(Game::restore(&game.state()).unwrap().state(), game.state());
        }
    }
}
