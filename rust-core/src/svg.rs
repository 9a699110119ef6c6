//! Boards and their solutions as SVG.

use crate::board::{Board, Direction, Line};
use crate::guardians::{GuardiansBoard, Position, Rules, Step};
use crate::plan::{self, PathError};
use crate::play::PlayableBoard;
use crate::scene::svg::{self, animation};
pub use crate::scene::svg::{board, picture};
use crate::scene::{NATURAL_CELL, Style, Timeline};
use crate::touch::{Phase, Sample};

/// A finger that draws `solution` at par.
pub fn animated(board: &Board, solution: &[Line], style: &Style) -> Result<String, PathError> {
    let timeline =
        Timeline::new(board.grid().surface(), &plan::to_finish(board, solution, &[])?.concat());
    let (lines, times) = play(board, &timeline.samples);
    Ok(animation::of_lines(
        board,
        &lines,
        timeline,
        |node| times[board.topology().index(node)],
        style,
    ))
}

/// A finger that swipes `moves`, as far as they are allowed, and the pieces that follow.
pub fn animated_guardians(
    board: &GuardiansBoard,
    moves: &[Direction],
    rules: Rules,
    style: &Style,
) -> String {
    animation::of_guardians(board, &positions(board, moves, rules), style)
}

/// A Guardians board, with the way that `moves` take the player, as far as they are allowed.
pub fn guardians(
    board: &GuardiansBoard,
    moves: &[Direction],
    rules: Rules,
    style: &Style,
) -> String {
    svg::guardians_with_route(board, &positions(board, moves, rules), style)
}

/// The lines that `samples` draw, and for each node the time at which it was last drawn.
fn play(board: &Board, samples: &[Sample]) -> (Vec<Line>, Vec<i64>) {
    let topology = board.topology();
    let mut times = vec![0; topology.index_bound()];
    let mut playable = PlayableBoard::new(board.clone());
    for &sample in samples {
        let before = playable.play.held();
        playable.feed_on_surface(sample, NATURAL_CELL);
        let reached = playable
            .play
            .held()
            .filter(|&now| before.is_some_and(|before| before != now))
            .and(playable.play.held_node());
        // A lift may add the last dot, by auto-connect.
        let lifted = before
            .filter(|_| sample.phase == Phase::Up)
            .and_then(|(colour, _)| topology.nodes_of(&playable.play.standing()[colour]).last());
        if let Some(node) = reached.or(lifted) {
            times[topology.index(node)] = sample.ms;
        }
    }
    (playable.lines(), times)
}

/// The start, and the position after each move up to the first that is refused.
fn positions(board: &GuardiansBoard, moves: &[Direction], rules: Rules) -> Vec<Position> {
    let mut moves = moves.iter();
    std::iter::successors(Some(board.start()), |&from| {
        match board.step(from, *moves.next()?, rules) {
            Step::Moved(to) | Step::Caught(to) => Some(to),
            Step::Refused => None,
        }
    })
    .collect()
}
