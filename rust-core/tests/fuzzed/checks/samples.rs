use std::sync::LazyLock;

use warpline::Cancel;
use warpline::board::{Board, Direction, Line, Spot};
use warpline::game::{Command, Frame, Game, Level, Puzzle};
use warpline::scene::{Figure, Style};
use warpline::touch::{Phase, Sample};

/// Small enough to be won by chance: a torus, a line of par 2, walls and a hole, no warps, Guardians.
const BOARDS: [&str; 5] = [
    r#"{"rows":3,"cols":3,"dots":{"A":[[1,1],[2,2]]},"warp_rows":[1,2,3],"warp_cols":[1,2,3]}"#,
    "+-+-+-+-+-+-+\n . . A|A . .\n+-+-+-+-+-+-+",
    "+ +-+-+ +\n|A .|A .|\n+ + +-+ +\n . .|#|B\n+ + +-+-+\n B . . .\n+ +-+-+ +",
    "A..A\nB..B",
    "xx xx\nxgmgx\nxxxxx\n xpx\n xxx\n  s",
];
pub static LEVELS: LazyLock<[Level; 5]> =
    LazyLock::new(|| BOARDS.map(|text| Level::parse(text, &Cancel::default()).unwrap()));

const ODD_NUMBERS: [f64; 8] =
    [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, f64::MIN, 5e-324, 0.0, 1e6];
const ODD_TIMES: [i64; 4] = [i64::MIN, -1, 0, i64::MAX];

/// Reads choices from bytes. Past their end, each is the first.
struct Choices<'a>(std::slice::Iter<'a, u8>);

impl Choices<'_> {
    fn byte(&mut self) -> u8 {
        self.0.next().copied().unwrap_or(0)
    }

    fn among<T: Copy>(&mut self, options: &[T]) -> T {
        options[usize::from(self.byte()) % options.len()]
    }

    fn length(&mut self) -> f64 {
        match self.byte() {
            248.. => self.among(&ODD_NUMBERS),
            byte => f64::from(byte) * 1.5 - 20.0,
        }
    }

    fn time(&mut self, last: i64) -> i64 {
        match self.byte() {
            240.. => self.among(&ODD_TIMES),
            byte => last.saturating_add(i64::from(byte) * 8 - 100),
        }
    }

    fn command(&mut self) -> Command {
        use Command::*;
        let places = [0, 1, 2, 3, 4, 5, -1, i32::MIN, i32::MAX];
        let spot = Spot::new(self.among(&places), self.among(&places));
        let direction = self.among(&Direction::ALL);
        let (grab, step, arrow) = (Grab { spot }, Step { direction }, Arrow { direction });
        self.among(&[grab, step, arrow, Select, Lift, Cancel, Undo, Redo, Restart, Hint, ShowPar])
    }
}

/// No stream of samples and commands leaves an illegal board, wins under par, or cannot be saved or resumed.
pub fn samples(input: &[u8]) {
    let mut choices = Choices(input.iter());
    let level = &LEVELS[usize::from(choices.byte()) % LEVELS.len()];
    let (mut game, mut ms) = (Game::new(level.clone()), 0);
    let board = level.text().parse().ok().filter(|_| level.puzzle() == Puzzle::Warps);
    while choices.0.len() > 0 {
        let mut batch = Vec::new();
        ms = choices.time(ms);
        match choices.byte() {
            kind @ ..192 => {
                let phases = [Phase::Move, Phase::Down, Phase::Up, Phase::Cancel];
                let (phase, pointer) = (phases[usize::from(kind % 4)], i32::from(kind / 64));
                batch.push(Sample { pointer, phase, x: choices.length(), y: choices.length(), ms });
            }
            192..240 => drop(game.command(choices.command())),
            240..244 => drop(game.resize(choices.length(), choices.length())),
            244..248 => game.set_style(Style { reduced_motion: ms % 3 == 0, ..Style::default() }),
            248..252 => drop((game.places(), game.place_at(choices.length(), choices.length()))),
            252.. => drop(game.take_work().map(|search| game.deliver(search.run()))),
        }
        check_frame(&game.frame(&batch, ms).unwrap());
        board.iter().for_each(|board| check_lines(&game, board));
        let status = game.status();
        assert!(!status.standing.is_won() || status.strokes >= status.par, "{status:?}");
    }
    game.command(Command::Cancel);
    let restored = Game::restore(&game.state()).unwrap();
    assert_eq!((restored.state(), restored.lines()), (game.state(), game.lines()));
    // Odd times may put a round past what a transcript can hold.
    if let Some(transcript) = game.transcript() {
        let resumed = Game::resume(&transcript, Some(level), &Cancel::default()).unwrap();
        assert_eq!((resumed.lines(), resumed.result()), (game.lines(), game.result()));
        assert_eq!(resumed.status().strokes, game.status().strokes);
    }
}

pub fn check_lines(game: &Game, board: &Board) {
    let drawn = game.lines();
    let line = |label: char| drawn.iter().find(|line| line.label.starts_with(label));
    let lines = board.pairs().iter().map(|pair| line(pair.label).map(|line| line.cells.clone()));
    let lines: Vec<Line> = lines.map(Option::unwrap_or_default).collect();
    assert!(board.allows(&lines), "{lines:?}");
    assert!(!game.status().standing.is_won() || board.is_solved_by(&lines), "{lines:?}");
}

/// Painters are never handed a number that is not finite.
pub fn check_frame(frame: &Frame) {
    for figure in frame.layers.iter().flat_map(|layer| &layer.figures) {
        let sum: f32 = match figure {
            Figure::Rect { x, y, width, height, radius, .. } => x + y + width + height + radius,
            Figure::Disc { x, y, radius, outline, .. } => x + y + radius + outline,
            Figure::Letter { x, y, size, .. } => x + y + size,
            Figure::Polyline { points, .. } | Figure::Polygon { points, .. } => {
                points.iter().map(|point| point.x + point.y).sum()
            }
        };
        assert!(sum.is_finite(), "{figure:?}");
    }
}
