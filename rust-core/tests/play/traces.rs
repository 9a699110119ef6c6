//! Replays the traces that the Kotlin and Swift tests replay too. `tests/traces/README.md` has their form.

use std::fs;
use std::path::Path;

use warpline::board::Spot;
use warpline::game::{Command, Game};
use warpline::scene::{Figure, Vertex};
use warpline::touch::Sample;

use crate::finger::{Shell, level, step};

fn replay(trace: &str) -> (Game, Shell) {
    let mut lines = trace.lines().filter(|line| !line.starts_with("//"));
    let mut game = Game::new(level(lines.next().unwrap().strip_prefix("level ").unwrap()));
    let (mut shell, mut queued) = (Shell::default(), Vec::new());
    let number = |word: &str| word.parse::<f64>().unwrap();
    for line in lines {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["size", width, height] => game.resize(number(width), number(height)).unwrap(),
            ["sample", pointer, phase, x, y, ms] => {
                let phase = serde_json::from_value(phase.into()).unwrap();
                queued.push(Sample {
                    pointer: number(pointer) as i32,
                    phase,
                    x: number(x),
                    y: number(y),
                    ms: number(ms) as i64,
                });
            }
            ["frame", ms] => drop(
                shell.take(game.frame(&std::mem::take(&mut queued), number(ms) as i64).unwrap()),
            ),
            ["command", ref words @ ..] => drop(game.command(match *words {
                ["undo"] => Command::Undo,
                ["redo"] => Command::Redo,
                ["restart"] => Command::Restart,
                ["lift"] => Command::Lift,
                ["cancel"] => Command::Cancel,
                ["grab", row, col] => {
                    Command::Grab { spot: Spot::new(number(row) as i32, number(col) as i32) }
                }
                ["step", way] => step(way.parse().unwrap()),
                _ => panic!("{line}"),
            })),
            _ => panic!("{line}"),
        }
    }
    (game, shell)
}

fn numbers(values: impl IntoIterator<Item = f32>) -> String {
    let rounded = values
        .into_iter()
        .map(|value| ((f64::from(value) * 100.0 + 0.5).floor() as i64).to_string());
    rounded.collect::<Vec<_>>().join(" ")
}

fn in_words(figure: Figure) -> String {
    let corners =
        |points: Vec<Vertex>| numbers(points.into_iter().flat_map(|Vertex { x, y }| [x, y]));
    match figure {
        Figure::Rect { x, y, width, height, radius, colour } => {
            format!("rect {} {colour:08x}", numbers([x, y, width, height, radius]))
        }
        Figure::Disc { x, y, radius, outline, colour } => {
            format!("disc {} {colour:08x}", numbers([x, y, radius, outline]))
        }
        Figure::Polyline { points, width, square, colour } => {
            format!(
                "polyline {} {} {colour:08x} {}",
                numbers([width]),
                if square { "square" } else { "round" },
                corners(points)
            )
        }
        Figure::Polygon { points, colour } => format!("polygon {colour:08x} {}", corners(points)),
        Figure::Letter { x, y, size, text, colour } => {
            format!("letter {} {text} {colour:08x}", numbers([x, y, size]))
        }
    }
}

#[test]
fn each_trace_ends_as_recorded() {
    for (name, strokes, standing) in [
        ("shaky-par", 6, "atpar"),
        ("mishaps", 2, "playing"),
        ("loop-rule", 2, "unfilled"),
        ("commands", 18, "solved"),
        ("guardians", 12, "atpar"),
        ("bridges", 5, "atpar"),
        ("klein", 6, "atpar"),
        ("hexes", 8, "atpar"),
    ] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/traces").join(name);
        let (game, shell) = replay(&fs::read_to_string(path.with_extension("trace")).unwrap());
        let status = game.status();
        let mut report =
            format!("strokes {}\nstanding {:?}\n", status.strokes, status.standing).to_lowercase();
        assert_eq!(report, format!("strokes {strokes}\nstanding {standing}\n"), "{name}");
        for line in game.lines() {
            let cells: String =
                line.cells.iter().map(|cell| format!(" {},{}", cell.row, cell.col)).collect();
            report += &format!("line {}{cells}\n", line.label);
        }
        report.extend(shell.0.into_iter().flatten().map(|figure| in_words(figure) + "\n"));

        let expected = fs::read_to_string(path.with_extension("expected")).unwrap_or_default();
        if report != expected {
            let actual =
                Path::new(env!("CARGO_TARGET_TMPDIR")).join(name).with_extension("expected");
            fs::write(&actual, report).unwrap();
            panic!("{name} ends differently: see {}", actual.display());
        }
    }
}
