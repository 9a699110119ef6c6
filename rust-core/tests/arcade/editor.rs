//! Making a level, by touch, by keys and by a screen reader's actions.
use warpline::Budget;
use warpline::app::{BoardKind, Edit, Request, Screen};
use warpline::author::check;
use warpline::board::{Board, Cell, Direction, Spot};
use warpline::game::{Command, EditorTool, Frame, Search};
use warpline::solve::Tightness;
use warpline::touch::{Phase, Sample};

use super::Player;

/// Lines that fill a 4x4 board. The first touches itself, so its dots can be joined a shorter way.
const LOOSE: [&[[i32; 2]]; 3] = [
    &[[1, 1], [1, 2], [1, 3], [1, 4], [2, 4], [2, 3], [2, 2], [2, 1]],
    &[[3, 1], [3, 2], [3, 3], [3, 4]],
    &[[4, 1], [4, 2], [4, 3], [4, 4]],
];

fn spots(cells: &[[i32; 2]]) -> Vec<Spot> {
    cells.iter().map(|&[row, col]| Spot::new(row, col)).collect()
}

impl Player {
    fn drafting(kind: BoardKind, side: u32) -> Self {
        let mut player = Self::new();
        player.send(Request::Edit { edit: Edit::New { kind, rows: side, columns: side } });
        player
    }

    /// Does what a shell does when a frame has work.
    fn prove(&mut self) -> &mut Self {
        self.run_search().send(Request::Refresh)
    }

    fn sketch(&mut self, lines: &[&[[i32; 2]]]) -> &mut Self {
        self.draw(&Vec::from_iter(lines.iter().map(|line| spots(line)))).prove()
    }

    /// Taps a share of the way from the middle of one spot to that of another.
    fn tap_between(&mut self, from: [i32; 2], to: [i32; 2], share: f64) -> &mut Self {
        let ends = self.arcade.play(|game| game.samples_for(&[spots(&[from, to])], 0));
        let (x, y) = (
            ends[0].x + share * (ends[1].x - ends[0].x),
            ends[0].y + share * (ends[1].y - ends[0].y),
        );
        self.touch(&[Phase::Down, Phase::Up].map(|phase| Sample { phase, x, y, ..ends[0] }));
        self.prove()
    }

    fn touch(&mut self, samples: &[Sample]) -> Frame {
        self.arcade.play(|game| game.frame(samples, 0)).unwrap()
    }

    fn keys(&mut self, commands: &[Command]) -> &mut Self {
        for &command in commands {
            assert!(self.arcade.play(|game| game.command(command)), "{command:?}");
        }
        self.prove()
    }

    fn act(&mut self, [row, col]: [i32; 2], label: &str) -> &mut Self {
        let places = self.arcade.play(|game| game.places());
        let actions =
            &places.iter().find(|place| place.spot == Spot::new(row, col)).unwrap().actions;
        let action = actions.iter().find(|action| action.label == label);
        self.keys(&[action.unwrap_or_else(|| panic!("no {label} among {actions:?}")).command])
    }

    fn draft(&self) -> Board {
        self.shared_text().parse().unwrap()
    }

    fn dots(&self) -> Vec<[[i32; 2]; 2]> {
        self.draft().pairs().iter().map(|pair| pair.dots.map(Into::into)).collect()
    }
}

#[test]
fn a_level_is_drawn_mended_shared_and_won_at_par_on_another_phone() {
    let mut author = Player::new();
    author.more("My levels").tap("New level").tap("Classic").tap("4 × 4");
    assert!(author.note().starts_with("Fill the board with lines.") && author.page.share.is_none());

    author.sketch(&LOOSE);
    assert_eq!(author.note(), "The pairs can be joined another way, which the thin lines show.");
    assert_eq!((author.stat("Cells left"), author.stat("Par")), ("0".into(), "–".into()));

    author.sketch(&[&[[1, 4]]]);
    assert_eq!(
        author.note(),
        "Tight (par 4, difficulty 2): the pairs can be joined in just this way."
    );
    assert_eq!(check(&author.draft(), &Budget::unlimited()).status, Tightness::Tight);

    let text = author.shared_text();
    let link = text.split(' ').find(|word| word.starts_with("warpline:")).unwrap();
    for request in [Request::OpenLink { link: link.into() }, Request::Import { text: text.clone() }]
    {
        let mut friend = Player::new();
        assert!(friend.send(request).win().outcome().star);
        assert_eq!((friend.code(), friend.strokes()), (author.draft().code(), 4));
    }

    assert_eq!(author.tap("Play").page.title, "My level 1");
    assert!(author.win().outcome().star);
    assert_eq!(author.tap("Done").page.screen, Screen::Editor { number: 1 });
    assert_eq!(author.prove().tap("Back").relaunch().detail("My level 1"), "4 × 4 · Tight");
}

#[test]
fn a_dot_is_moved_by_a_drag_and_its_pair_removed_by_a_tap() {
    let mut author = Player::drafting(BoardKind::Classic, 4);
    author.sketch(&[&[[1, 1], [1, 2], [1, 3]], &[[1, 3], [2, 3]], &[[1, 1], [1, 2]]]);
    assert_eq!(author.dots(), [[[1, 2], [2, 3]]]);
    assert_eq!(author.sketch(&[&[[4, 4]]]).dots().len(), 1, "a tap on an empty cell makes nothing");
    assert_eq!(author.sketch(&[&[[2, 3]]]).stat("Pairs"), "0");
    assert_eq!(author.tap("Undo").dots(), [[[1, 2], [2, 3]]]);
    assert_eq!(author.tap("Redo").stat("Pairs"), "0");
}

#[test]
fn a_line_that_is_crossed_becomes_two_pairs_unless_the_finger_backs_off() {
    let mut author = Player::drafting(BoardKind::Classic, 5);
    author.sketch(&[&[[3, 1], [3, 2], [3, 3], [3, 4], [3, 5]], &[[1, 3], [2, 3], [3, 3], [2, 3]]]);
    assert_eq!(author.dots(), [[[3, 1], [3, 5]], [[1, 3], [2, 3]]]);
    author.sketch(&[&[[2, 3], [3, 3], [4, 3]]]);
    assert_eq!(author.dots(), [[[3, 4], [3, 5]], [[1, 3], [4, 3]], [[3, 1], [3, 2]]]);
}

#[test]
fn taps_make_walls_warps_holes_and_bridges_and_take_them_away() {
    let mut author = Player::drafting(BoardKind::Classic, 5);
    author.sketch(&[&[[3, 1], [3, 2], [3, 3], [3, 4], [3, 5]]]);
    let (bare, cell) = (author.draft(), Cell::new);

    author.tap("Walls").tap_between([1, 1], [1, 2], 0.55).tap_between([2, 5], [2, 6], 0.4);
    author.tap("Holes").tap_between([5, 5], [5, 4], 0.0).tap("Bridges").tap_between(
        [3, 3],
        [3, 4],
        0.0,
    );
    let board = author.draft();
    assert!(!board.connects(cell(1, 1), cell(1, 2)) && board.connects(cell(2, 5), cell(2, 1)));
    assert!(board.is_hole(cell(5, 5)) && board.is_bridge(cell(3, 3)));

    author.tap("Pairs").sketch(&[&[[2, 3], [3, 3], [4, 3]], &[[2, 5], [2, 6]]]);
    assert_eq!(author.dots(), [[[3, 1], [3, 5]], [[2, 3], [4, 3]], [[2, 1], [2, 5]]]);
    author.tap("Undo").tap("Undo").tap("Walls").tap_between([3, 3], [2, 3], 0.45);
    assert_eq!(
        (author.note().as_str(), author.draft()),
        ("A bridge needs all four of its sides open.", board)
    );

    author.tap_between([1, 2], [1, 1], 0.3).tap_between([2, 1], [2, 0], 0.7);
    author.tap("Holes").tap_between([5, 5], [5, 4], 0.0).tap("Bridges").tap_between(
        [3, 3],
        [3, 4],
        0.0,
    );
    assert_eq!(author.draft(), bare);
}

#[test]
fn a_board_that_cannot_be_filled_is_said_to_be_and_is_played_with_no_fill_rule() {
    let mut author = Player::drafting(BoardKind::Classic, 4);
    author.sketch(&[
        &[[1, 2], [2, 2], [2, 1]],
        LOOSE[1],
        LOOSE[2],
        &[[1, 3], [1, 4]],
        &[[2, 3], [2, 4]],
    ]);
    author.tap("Walls").tap_between([1, 1], [1, 2], 0.5);
    assert!(author.note().starts_with("No solution fills the board."), "{}", author.note());
    assert!(author.tap("Play").lesson().starts_with("This board has no fill rule"));
    assert!(author.win().outcome().star && author.code().starts_with("WL4-"));
}

#[test]
fn an_answer_that_comes_late_is_dropped_and_none_is_shown_during_a_stroke() {
    let mut author = Player::drafting(BoardKind::Classic, 4);
    author.sketch(&LOOSE).draw(&[spots(&[[1, 4]])]);
    let for_the_tight_board: Search = author.arcade.play(|game| game.take_work()).unwrap();
    let late = for_the_tight_board.run();
    author.tap("Undo").arcade.play(|game| game.deliver(late));
    assert_eq!(author.send(Request::Refresh).note(), "Checking…");
    let frame = author.touch(&[]);
    assert!(frame.has_work && !author.touch(&[]).has_work);

    assert!(author.tap("Redo").prove().note().starts_with("Tight"));
    let drag = author.arcade.play(|game| game.samples_for(&[spots(&[[4, 4], [4, 3]])], 0));
    assert_eq!(author.touch(&drag[..2]).status.unwrap().note.unwrap(), "Checking…");
    let cancelled = author.touch(&[Sample { phase: Phase::Cancel, ..drag[1] }]);
    assert!(cancelled.status.unwrap().note.unwrap().starts_with("Tight"));
}

#[test]
fn tighten_offers_a_change_that_a_touch_declines_and_says_where_it_finds_none() {
    let mut author = Player::drafting(BoardKind::Classic, 4);
    let loose = author.sketch(&LOOSE).draft();
    assert!(author.tap("Tighten").note().starts_with("Looking"));
    assert!(author.prove().note().starts_with("This would make it tight: a line split in two."));
    assert_eq!(author.sketch(&[&[[4, 1]]]).draft(), loose);
    assert!(author.tap("Tighten").prove().tap("Apply").prove().note().starts_with("Tight"));
    assert_eq!(author.tap("Undo").draft(), loose);

    let mut author = Player::drafting(BoardKind::Torus, 7);
    author.sketch(&[&[[1, 1], [1, 2]]]).tap("Tighten").prove();
    assert!(author.note().starts_with("No small change was found"), "{}", author.note());
}

#[test]
fn drafts_outlive_the_app_with_their_history_and_go_only_after_a_question() {
    let mut author = Player::drafting(BoardKind::Hexes, 5);
    // The app is killed straight after a frame, before it is asked for a page.
    for line in [&[[1, 1], [2, 1], [3, 1]], &[[1, 2], [2, 2], [2, 3]]] {
        let drag = author.arcade.play(|game| game.samples_for(&[spots(line)], 0));
        author.touch(&drag);
        author.relaunch();
    }
    assert_eq!((author.dots().len(), author.tap("Undo").relaunch().dots().len()), (2, 1));
    assert_eq!(author.tap("Redo").dots().len(), 2);

    author.tap("Back").tap("New level").tap("Torus").tap("5 × 5").tap("Back");
    let names =
        |player: &Player| Vec::from_iter(player.items().into_iter().map(|item| item.control.label));
    assert_eq!(names(&author), ["New level", "My level 1"], "an empty one is not kept");
    assert_eq!(names(author.tap("Remove My level 1").tap("Keep it")).len(), 2);
    assert_eq!(names(author.tap("Remove My level 1").tap("Remove").relaunch()), ["New level"]);
}

#[test]
fn the_game_in_hand_waits_with_its_clock_stopped() {
    let mut player = Player::new();
    player.more("Time trial").tap("1 minute").begin(1).wait(10_000);
    player
        .more("My levels")
        .tap("New level")
        .tap("Classic")
        .tap("4 × 4")
        .sketch(&LOOSE)
        .wait(120_000);
    assert_eq!((player.home().tap("Continue").stat("Time"), player.strokes()), ("0:50".into(), 1));
}

#[test]
fn keys_draw_a_pair_and_put_up_a_wall_on_a_slant() {
    let [right, down] =
        [Direction::East, Direction::South].map(|direction| Command::Arrow { direction });
    let mut author = Player::drafting(BoardKind::Hexes, 4);
    author.keys(&[Command::Select, Command::Select, down, right, down, Command::Select]);
    assert_eq!(author.dots(), [[[1, 1], [3, 2]]]);
    author.tap("Walls").keys(&[Command::Select, right, down]);
    assert!(!author.draft().connects(Cell::new(3, 2), Cell::new(3, 3)));
    assert!(author.tap("Holes").keys(&[down, Command::Select]).draft().is_hole(Cell::new(4, 2)));
}

#[test]
fn a_screen_reader_can_do_all_that_a_finger_can_and_is_told_the_other_way() {
    let mut author = Player::drafting(BoardKind::Classic, 4);
    author.sketch(&LOOSE[..2]).act([4, 1], "Draw a new pair from here");
    for col in 2..=4 {
        author.act([4, col], "Draw to here");
    }
    author.act([4, 4], "Lift");
    let summary = author.arcade.play(|game| game.status().summary);
    assert!(summary.contains("another way") && summary.contains("It goes from row 1"), "{summary}");

    assert!(author.act([1, 4], "Split the line here").note().starts_with("Tight"));
    assert_eq!(author.act([4, 1], "Remove the pair").stat("Pairs"), "3");
    author.tap("Walls").act([4, 1], "Open a warp: left").act([4, 2], "Put up a wall: right");
    author
        .tap("Holes")
        .act([1, 1], "Make it a hole")
        .tap("Bridges")
        .act([2, 2], "Make it a bridge");
    let places = author.arcade.play(|game| game.places());
    let said = |row, col| {
        &places.iter().find(|place| place.spot == Spot::new(row, col)).unwrap().description
    };
    assert_eq!(said(1, 1), "row 1, column 1, hole");
    assert!(
        said(4, 1).contains("warp to the left") && said(4, 2).contains("wall"),
        "{}",
        said(4, 1)
    );
    assert!(said(2, 2).contains("bridge"));
}

/// Wrong turns, strays off the board and double taps, with every tool and on every shape.
#[test]
fn no_touches_leave_a_draft_whose_lines_do_not_join_its_pairs() {
    let mut seed = 1_u64;
    let mut below = |bound: u64| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) % bound
    };
    let tools = [
        EditorTool::Pairs,
        EditorTool::Pairs,
        EditorTool::Walls,
        EditorTool::Holes,
        EditorTool::Bridges,
    ];
    let mut checked = 0;
    for kind in [BoardKind::Classic, BoardKind::Cylinder, BoardKind::Klein, BoardKind::Hexes] {
        let mut author = Player::drafting(kind, 6);
        for _ in 0..250 {
            let tool = tools[below(5) as usize];
            author.send(Request::Edit { edit: Edit::Choose { tool } });
            let mut at = Sample {
                pointer: 0,
                phase: Phase::Down,
                x: below(360) as f64,
                y: 60.0 + below(360) as f64,
                ms: 0,
            };
            let mut samples = vec![at];
            for _ in 0..if tool == EditorTool::Pairs { below(8) } else { 0 } {
                at = Sample {
                    phase: Phase::Move,
                    x: at.x + below(161) as f64 - 80.0,
                    y: at.y + below(161) as f64 - 80.0,
                    ..at
                };
                samples.push(at);
            }
            samples.push(Sample { phase: Phase::Up, ..at });
            author.touch(&samples.repeat(1 + usize::from(below(8) == 0)));
            if author.prove().page.share.is_some() {
                let status = check(&author.draft(), &Budget::steps(2_000_000)).status;
                let is_said_to_be_unfilled = author.note().starts_with("No solution");
                assert!(
                    !is_said_to_be_unfilled
                        || matches!(status, Tightness::Unfilled | Tightness::Timeout)
                );
                assert_ne!(status, Tightness::Unjoinable, "\n{}", author.draft());
                assert_eq!(
                    author.stat("Par") != "–",
                    status == Tightness::Tight,
                    "\n{}",
                    author.draft()
                );
                checked += 1;
            }
        }
        let draft = author.draft();
        assert_eq!(author.relaunch().draft(), draft);
    }
    assert!(checked > 900, "{checked}");
}
