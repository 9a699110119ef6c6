//! An app's own colours.

use warpline::board::Cell;
use warpline::game::{Command, Game, Level};
use warpline::scene::{Figure, Palette, Style, Theme};

use crate::finger::{Shell, description, draw, level, plan, spots, work};

const CREAM: u32 = 0xfff8e7;
const NAVY: u32 = 0x101a33;

fn themed(light: Option<Palette>, dark: Option<Palette>) -> Style {
    Style { theme: Some(Theme { light, dark, transparent: false }), ..Style::default() }
}

fn on(background: u32) -> Option<Palette> {
    Some(Palette { background: Some(background), ..Palette::default() })
}

fn colour(figure: &Figure) -> u32 {
    let (Figure::Rect { colour, .. }
    | Figure::Disc { colour, .. }
    | Figure::Polyline { colour, .. }
    | Figure::Polygon { colour, .. }
    | Figure::Letter { colour, .. }) = figure;
    *colour
}

fn is_light(colour: u32) -> bool {
    colour.to_be_bytes()[1..].iter().map(|&channel| u32::from(channel)).sum::<u32>() > 384
}

/// Whether the background, the cells and the walls of a board with no ring are light.
fn lightness(style: &Style) -> [bool; 3] {
    let figures = level("A..A\nB..B").picture(style).figures;
    [&figures[0], &figures[1], figures.last().unwrap()].map(|figure| is_light(colour(figure)))
}

#[test]
fn cells_and_walls_suit_a_background_of_the_apps_own() {
    for dark in [None, Some(true), Some(false)] {
        let quick = |background| Style { dark, background: Some(background), ..Style::default() };
        assert_eq!(lightness(&quick(CREAM)), [true, true, false]);
        assert_eq!(lightness(&quick(NAVY)), [false, false, true]);
        assert_eq!(lightness(&Style { dark, ..themed(on(CREAM), None) }), [true, true, false]);
    }
    let paper_on_navy = themed(on(NAVY).map(|it| Palette { cell: Some(CREAM), ..it }), None);
    assert_eq!(lightness(&paper_on_navy), [false, true, false]);
    let screens = paper_on_navy.theme_colours();
    assert_eq!(
        [screens.background, screens.surface, screens.ink].map(is_light),
        [false, false, true]
    );
}

#[test]
fn a_theme_with_two_palettes_follows_light_and_dark() {
    for (dark, background) in [(false, CREAM), (true, NAVY)] {
        let style = Style { dark: Some(dark), ..themed(on(CREAM), on(NAVY)) };
        assert_eq!(style.theme_colours().background, 0xff00_0000 | background);
    }
}

#[test]
fn a_palette_of_greys_leaves_no_other_colour_anywhere() {
    let grey = |level: u32| Some(level * 0x01_0101);
    let greys = Palette {
        background: grey(240),
        cell: grey(250),
        grid: grey(200),
        wall: grey(10),
        ink: grey(20),
        muted: grey(100),
        accent: grey(60),
        on_accent: grey(255),
        star: grey(80),
        lines: (1..=16).filter_map(|line| grey(line * 9)).collect(),
    };
    for pack in ["courtyards", "bridges", "klein", "hexes", "guardians"] {
        let mut game = Game::new(Level::built_in(pack, 12).unwrap());
        game.set_style(themed(Some(greys.clone()), None));
        let (strokes, mut figures) = (plan(&game), Vec::new());
        let mut watch = |game: &mut Game| {
            for ms in (0..3_000).step_by(250) {
                figures.extend(
                    game.frame(&[], ms).unwrap().layers.into_iter().flat_map(|it| it.figures),
                );
            }
        };
        game.command(Command::Select);
        game.command(Command::Hint);
        work(&mut game);
        watch(&mut game);
        draw(&mut game, &strokes);
        game.command(Command::ShowPar);
        work(&mut game);
        watch(&mut game);
        assert!(figures.len() > 100);
        for figure in figures {
            let [_, red, green, blue] = colour(&figure).to_be_bytes();
            assert!(red == green && green == blue, "{pack}: {figure:x?}");
        }
    }
}

#[test]
fn a_transparent_board_paints_nothing_behind_it_or_in_its_holes() {
    let mut levels = (1..).map(|number| Level::built_in("courtyards", number).unwrap());
    let level =
        levels.find(|it| !it.board().holes.is_empty() && !it.board().warps.is_empty()).unwrap();
    let (board, mut game) = (level.rated().unwrap().board.clone(), Game::new(level.clone()));
    game.set_style(Style {
        theme: Some(Theme { transparent: true, ..Theme::default() }),
        ..Style::default()
    });
    let mut shell = Shell::default();
    shell.settle(&mut game, 0);
    let first = game.places().remove(0);
    let is_covered = |row: i32, col: i32| {
        let at_x = first.x + first.width * ((col - first.spot.col) as f32 + 0.5);
        let at_y = first.y + first.height * ((row - first.spot.row) as f32 + 0.5);
        shell.0.iter().flatten().any(|figure| match *figure {
            Figure::Rect { x, y, width, height, .. } => {
                (x..x + width).contains(&at_x) && (y..y + height).contains(&at_y)
            }
            Figure::Polygon { .. } => panic!("a board of squares is made of rectangles"),
            _ => false,
        })
    };
    for spot in board.grid().spots() {
        let cell: Cell = board.grid().cell_at(spot);
        assert_eq!(is_covered(spot.row, spot.col), !board.is_hole(cell), "{spot}");
    }
}

/// What the scorecard says of a wasted stroke in the first line, and whether any letter is painted.
fn scorecard_with(colours: &[u32]) -> (String, bool) {
    let mut game = Game::new(level("A..A\nB..B\nC..C"));
    game.set_style(Style { colours: colours.into(), ..Style::default() });
    let mut shell = Shell::default();
    shell.settle(&mut game, 0);
    let is_lettered =
        shell.0.iter().flatten().any(|figure| matches!(figure, Figure::Letter { .. }));
    draw(&mut game, &[spots(&[[1, 1], [1, 2]])]);
    let strokes = plan(&game);
    draw(&mut game, &strokes);
    assert_eq!(game.colours()[0] & 0xff_ffff, colours[0]);
    (game.status().note.unwrap(), is_lettered)
}

#[test]
fn an_apps_own_colours_are_called_by_what_they_look_like() {
    for (colours, name) in [
        (&[0xe4572e, 0x17bebb, 0xffc914][..], "red"),
        (&[0x2e7d32], "green"),
        (&[0x000000, 0xffffff], "black"),
        (&[0x14213d], "navy"),
    ] {
        let (note, is_lettered) = scorecard_with(colours);
        assert!(note.contains(&format!("{name} took 2")) && !is_lettered, "{note}");
    }
}

#[test]
fn where_words_can_only_use_a_label_the_dots_show_it() {
    let (note, is_lettered) = scorecard_with(&[0x0000ff, 0x0000f8, 0x0000f0]);
    assert!(note.contains("colour A took 2") && is_lettered, "{note}");
}

#[test]
fn the_lines_after_an_apps_own_take_colours_unlike_them() {
    let mut game = Game::new(level("A..A\nB..B\nC..C"));
    game.set_style(Style { colours: vec![0x1060f0, 0xe02030], ..Style::default() });
    let names = [1, 2, 3].map(|row| description(&game, [row, 1]));
    assert!(names.iter().zip(["blue", "red", "yellow"]).all(|(said, name)| said.contains(name)));
    game.set_style(Style { colours: vec![0x1060f0], ..Style::default() });
    assert_eq!(game.colours()[1..], [0, 2].map(|hue| Style::default().line_colour(hue)));
}
