//! The rules and the recognizer in a caller's own geometry.

use warpline::game::{Level, verify};
use warpline::play::{Geometry, PlayableBoard};
use warpline::touch::{Phase, Sample};
use warpline::{Cancel, plan};

use crate::finger::{Touching, playable, sample};

const STRETCHED: Geometry =
    Geometry { left: -70.0, top: 300.0, cell_width: 55.0, cell_height: 21.0 };

#[test]
fn a_plan_wins_at_par_on_every_shape_by_touches_in_the_callers_units() {
    for pack in ["classic", "courtyards", "bridges", "klein", "hexes"] {
        let level = Level::built_in(pack, 20).unwrap();
        let rated = level.rated().unwrap();
        let mut board = PlayableBoard::new(rated.board.clone());
        board.set_geometry(STRETCHED).unwrap();
        let shown = Vec::from_iter(board.spots());
        let mut ms = 7_000;
        for stroke in plan::to_finish(&rated.board, &rated.solution, &[]).unwrap().concat() {
            for (at, spot) in stroke.iter().chain(stroke.last()).enumerate() {
                let centre = shown.iter().find(|shown| shown.spot == *spot).unwrap();
                let phase = [Phase::Down, Phase::Move, Phase::Up][at.min(1) + at / stroke.len()];
                board.feed(Sample { ms, ..sample(0, phase, centre.x, centre.y) });
                ms += 10;
            }
        }
        assert_eq!((board.is_solved(), board.strokes()), (true, level.par()), "{pack}");
        let score = verify(&board.transcript().unwrap(), Some(&level), &Cancel::default()).unwrap();
        assert_eq!((score.star, score.ms as i64), (true, ms - 7_010));
    }
}

#[test]
fn the_first_cell_has_its_corner_where_the_geometry_says() {
    let mut board = playable("A.#\n..A");
    board.set_geometry(STRETCHED).unwrap();
    let centres = Vec::from_iter(board.spots().map(|shown| (shown.x, shown.y)));
    assert_eq!(
        centres,
        [(-42.5, 310.5), (12.5, 310.5), (-42.5, 331.5), (12.5, 331.5), (67.5, 331.5)]
    );
}

#[test]
fn only_a_new_and_usable_geometry_takes_back_the_stroke_in_progress() {
    let mut board = playable("A..A\nB..B");
    board.drag(&[[1, 1], [1, 2]]);
    for cell_width in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!(board.set_geometry(Geometry { cell_width, ..STRETCHED }).is_err());
    }
    board.set_geometry(Geometry::CELL_UNITS).unwrap();
    assert_eq!(board.line(0), "11 12");
    board.set_geometry(STRETCHED).unwrap();
    assert_eq!(board.line(0), "");
}

#[test]
fn the_transcript_follows_undo_and_restart_and_begins_again_after_a_win() {
    let score = |board: &PlayableBoard| {
        let score = verify(&board.transcript().unwrap(), None, &Cancel::default()).unwrap();
        assert_eq!((score.solved, score.strokes), (board.is_solved(), board.strokes()));
        score.strokes
    };
    let mut board = playable("A..A\nB..B");
    let fresh = board.transcript();
    board.stroke(&[[1, 1], [1, 2]]).restart();
    board.stroke(&[[1, 1], [1, 2]]).stroke(&[[1, 2], [1, 4]]).undo();
    assert_eq!(score(&board), 1);
    board.redo();
    assert_eq!(score(board.stroke(&[[2, 1], [2, 4]])), 3);
    board.restart();
    assert_eq!(board.transcript(), fresh);
}
