//! The share of a model finger's strokes that come out as meant, and of shown cells that are taken back.

#[path = "../tests/play/quick_finger.rs"]
mod quick_finger;

use std::collections::BTreeMap;

use quick_finger::{QuickFinger, Trial, cell_dp, seeded_rng, trials};
use warpline::board::Wrap;
use warpline::formats::parse_all;

/// How often each board is played.
const PLAYS: usize = 20;

fn main() {
    let usual = QuickFinger::USUAL;
    let fingers = [
        ("Usual", usual),
        ("Errors a third smaller", QuickFinger { errors: 2.0 / 3.0, ..usual }),
        ("Errors a third larger", QuickFinger { errors: 4.0 / 3.0, ..usual }),
        ("Lands 4 dp low", QuickFinger { low: 4.0, ..usual }),
        ("Turns twice as round", QuickFinger { rounding: 2 * usual.rounding, ..usual }),
    ];
    let boards =
        parse_all(include_str!("../tests/cases/finger.jsonl"), "finger.jsonl", Wrap::Neither)
            .unwrap();
    let (rng, mut by_cells) = (&mut seeded_rng(0), BTreeMap::<String, Vec<Trial>>::new());
    for board in &boards {
        let cells = format!("{}, {:.0} dp", board.grid().shape().name(), cell_dp(board.grid()));
        by_cells.entry(cells).or_default().extend((0..PLAYS).flat_map(|_| trials(board, rng)));
    }
    for (name, finger) in fingers {
        println!("{name}");
        for (cells, trials) in &by_cells {
            let score = finger.score(trials, rng);
            let [right, taken_back] =
                [score.share_right(), score.share_taken_back()].map(|it| 100.0 * it);
            println!(
                "  {cells:<16} {right:.1}% of {} strokes right, {taken_back:.1}% of cells taken back",
                score.tried
            );
        }
    }
}
