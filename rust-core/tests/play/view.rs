//! Layout, frames, events and SVG.

use warpline::board::Board;
use warpline::game::{Command, Game, GameEvent, Haptic, Level, Standing, WarplineError};
use warpline::scene::{Figure, Style};
use warpline::svg;
use warpline::touch::Phase;

use crate::finger::{Shell, draw, level, plan, sample, spots};

#[test]
fn the_display_fills_any_view_and_each_place_is_hit() {
    let mut game = Game::new(Level::built_in("tall", 1).unwrap());
    for (width, height) in [(360.0, 640.0), (2000.0, 300.0), (9.0, 9.0)] {
        game.resize(width, height).unwrap();
        let places = game.places();
        let (first, last) = (&places[0], &places[places.len() - 1]);
        let margins = [
            first.x,
            first.y,
            width as f32 - last.x - last.width,
            height as f32 - last.y - last.height,
        ];
        assert!(
            margins.iter().all(|&margin| margin > 0.0)
                && margins.iter().any(|&margin| margin < first.width / 10.0)
        );
        for place in &places {
            assert_eq!(
                game.place_at(
                    (place.x + place.width / 2.0).into(),
                    (place.y + place.height / 2.0).into()
                ),
                Some(place.id)
            );
        }
        assert_eq!(game.place_at(-1.0, -1.0), None);
    }
}

#[test]
fn a_drag_sends_only_the_line_and_the_finger_and_an_idle_board_nothing() {
    let mut game = Game::new(Level::built_in("torus", 80).unwrap());
    let samples = game.samples_for(&plan(&game), 0);
    let whole = game.frame(&samples[..1], 0).unwrap();
    assert_eq!(whole.layers.len() as u32, whole.layer_count);
    assert_eq!(game.frame(&samples[1..2], 16).unwrap().layers.len(), 2);
    let idle = game.frame(&[], 32).unwrap();
    assert!(idle.layers.is_empty() && idle.status.is_none() && !idle.animating);
}

#[test]
fn only_a_new_size_cancels_the_stroke() {
    let mut game = Game::new(level("A...A"));
    game.resize(500.0, 100.0).unwrap();
    game.frame(&[sample(0, Phase::Down, 50.0, 50.0), sample(0, Phase::Move, 250.0, 50.0)], 0)
        .unwrap();
    game.resize(500.0, 100.0).unwrap();
    assert_eq!(game.lines().len(), 1);
    game.resize(100.0, 500.0).unwrap();
    game.frame(&[sample(0, Phase::Up, 90.0, 250.0)], 0).unwrap();
    assert_eq!((game.lines().len(), game.status().strokes), (0, 0));
}

#[test]
fn events_come_in_order_with_the_strongest_haptic() {
    use GameEvent::*;
    let mut game = Game::new(level("A..A\nB..B"));
    let frame = draw(&mut game, &[spots(&[[2, 1], [2, 3]]), spots(&[[1, 1], [1, 2], [2, 2]])]);
    assert_eq!(frame.events, [Grab, Join, Stroke { strokes: 1 }, Grab, Cut, Stroke { strokes: 2 }]);
    assert_eq!(frame.haptic, Some(Haptic::Warning));

    game.set_style(Style { haptics: false, ..Style::default() });
    let strokes = plan(&game);
    let frame = draw(&mut game, &strokes);
    assert_eq!(
        (frame.events.last(), frame.haptic),
        (Some(&Win { strokes: 4, par: 2, at_par: false }), None)
    );
    assert_eq!(
        draw(&mut game, &[spots(&[[1, 1], [2, 1]])]).events,
        [],
        "a won board takes no touch"
    );
}

#[test]
fn empty_cells_are_marked_and_told_when_all_pairs_are_joined() {
    let (mut game, mut shell) = (Game::new(level("A..A\n....")), Shell::default());
    let marks = |shell: &Shell| {
        shell
            .0
            .concat()
            .iter()
            .filter(|figure| matches!(figure, Figure::Disc { outline, .. } if *outline > 0.0))
            .count()
    };
    shell.take(draw(&mut game, &[spots(&[[1, 1], [1, 4]])]));
    shell.settle(&mut game, 0);
    assert_eq!((game.status().standing, marks(&shell)), (Standing::Unfilled, 4));
    assert_eq!(game.status().note.unwrap(), "Every pair is joined, but 4 cells are still empty.");
    game.command(Command::Undo);
    shell.settle(&mut game, 0);
    assert_eq!(marks(&shell), 0);
}

#[test]
fn an_embedder_sets_colours_and_letters() {
    let mut game = Game::new(level("A.A\nB.B"));
    game.set_style(Style {
        colours: vec![0x123456],
        background: Some(0x654321),
        letters: true,
        ..Style::default()
    });
    let figures: Vec<_> =
        game.frame(&[], 0).unwrap().layers.into_iter().flat_map(|layer| layer.figures).collect();
    assert!(matches!(figures[0], Figure::Rect { colour: 0xff654321, .. }));
    assert_eq!(
        figures
            .iter()
            .filter(|figure| matches!(figure, Figure::Disc { colour: 0xff123456, .. }))
            .count(),
        2
    );
    assert_eq!(figures.iter().filter(|figure| matches!(figure, Figure::Letter { .. })).count(), 4);
    assert!(game.places()[0].description.contains("navy dot"), "it is no longer red");
}

#[test]
fn a_batch_over_the_limit_is_refused_whole() {
    let mut game = Game::new(level("A.A"));
    let reason = "a batch of 4097 samples is over the limit of 4096".into();
    assert_eq!(
        game.frame(&[sample(0, Phase::Down, 20.0, 20.0); 4_097], 0),
        Err(WarplineError::Invalid { reason })
    );
    assert_eq!(game.frame(&[], 0).unwrap().events, []);
}

#[test]
fn labels_stay_text_in_svg() {
    let board: Board = "+-+-+-+\n|< . <|\n+ + + +\n|& . &|\n+-+-+-+".parse().unwrap();
    let picture = svg::board(&board, &[], &Style { letters: true, ..Style::default() });
    assert_eq!(
        (picture.matches(">&lt;</text>").count(), picture.matches(">&amp;</text>").count()),
        (2, 2)
    );
}
