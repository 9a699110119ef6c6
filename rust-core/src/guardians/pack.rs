//! The built-in levels, stored with their par so that no search runs at start-up.

use std::sync::LazyLock;

use super::{Grove, Level};

/// Written by the `guardians_pack` example.
const PACK_FILE: &str = include_str!("../../levels/guardians.txt");
/// Written by the `packs` example.
const FIRST_MOVES_FILE: &str = include_str!("../../levels/first-moves.txt");

impl Grove {
    /// The classic board, whose par is 12.
    pub fn classic() -> Self {
        "xx#xx\nxgmgx\nxxxxx\n#xpx#\n#xxx#\n##s##"
            .parse()
            .expect("the classic board is well formed")
    }
}

/// The built-in levels, in order of par. No two are the same under rotation or reflection, and
/// [`Grove::classic`] is among them.
pub fn pack() -> &'static [Level] {
    static PACK: LazyLock<Vec<Level>> = LazyLock::new(|| levels(PACK_FILE));
    &PACK
}

/// A tiny level for each rule.
pub(crate) fn first_moves() -> &'static [Level] {
    static LESSONS: LazyLock<Vec<Level>> = LazyLock::new(|| levels(FIRST_MOVES_FILE));
    &LESSONS
}

fn levels(file: &str) -> Vec<Level> {
    let entries = file.split("// par ").skip(1);
    entries.map(|entry| read(entry).expect("the pack is well formed")).collect()
}

fn read(entry: &str) -> Option<Level> {
    let (par, board) = entry.split_once('\n')?;
    Some(Level { grove: board.parse().ok()?, par: par.trim_end().parse().ok()? })
}
