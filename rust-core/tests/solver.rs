//! The solver against recorded verdicts, and at its limits. Brute force is in `src/solve/tests.rs`.

use warpline::board::{Board, BoardBuilder, Cell, Wrap};
use warpline::formats::parse_all;
use warpline::generate::{Recipe, generate};
use warpline::solve::{Verdict, first, first_without_fill, is_tight, solve, without_fill};
use warpline::{Budget, Cancel};

fn cases(text: &str) -> Vec<(Board, Verdict)> {
    let verdicts = text.lines().filter_map(|line| line.strip_prefix("// expect: "));
    let verdicts: Vec<Verdict> =
        verdicts.map(|word| serde_json::from_value(word.trim().into()).unwrap()).collect();
    let boards = parse_all(text, "cases", Wrap::Neither).unwrap();
    assert_eq!(boards.len(), verdicts.len());
    boards.into_iter().zip(verdicts).collect()
}

#[test]
fn small_boards_get_their_verdicts() {
    let cases = cases(include_str!("cases/mixed.txt"));
    assert_eq!(cases.len(), 200);
    for (board, expected) in cases {
        let solvable = expected != Verdict::Unsolvable;
        let answer = solve(&board, &Budget::unlimited());
        assert_eq!(answer.status, expected, "\n{board}");
        assert_eq!(board.is_solved_by(&answer.lines), solvable, "\n{board}");
        assert_eq!(answer.par_proven, solvable, "\n{board}");

        let any = first(&board, &Budget::unlimited());
        assert_eq!(any.status, if solvable { Verdict::Solved } else { expected }, "\n{board}");
        assert_eq!(board.is_solved_by(&any.lines), solvable, "\n{board}");
        assert!(any.par >= answer.par && (!any.par_proven || any.par == answer.par), "\n{board}");
    }
}

#[test]
fn boards_of_every_shape_get_their_verdicts_and_their_least_par() {
    let text = include_str!("cases/shapes.jsonl");
    let boards = parse_all(text, "shapes", Wrap::Neither).unwrap();
    let notes: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("// ")).collect();
    assert_eq!((boards.len(), notes.len()), (150, 150));
    for (board, note) in boards.iter().zip(notes) {
        let words: Vec<_> = note.split(' ').collect();
        let status: Verdict = serde_json::from_value(words[1].into()).unwrap();
        let par = words.get(3).and_then(|par| par.parse().ok());
        let answer = solve(board, &Budget::unlimited());
        let solvable = status != Verdict::Unsolvable;
        assert_eq!(
            (answer.status, answer.par, answer.par_proven),
            (status, par, solvable),
            "\n{board}"
        );
        assert_eq!(board.is_solved_by(&answer.lines), solvable, "\n{board}");
    }
}

#[test]
fn warp_boards_are_proven_unique_within_their_steps() {
    let sets = [
        (include_str!("cases/warps-9x9.txt"), 100, 20_000_000),
        (include_str!("cases/warps-12x12.txt"), 3, 50_000_000),
    ];
    for (text, count, steps) in sets {
        for (board, expected) in &cases(text)[..count] {
            let answer = solve(board, &Budget::steps(steps));
            assert_eq!(answer.status, *expected, "\n{board}");
            assert!(board.is_solved_by(&answer.lines) && answer.par_proven, "\n{board}");
        }
    }
}

#[test]
fn large_boards_with_few_dots_are_decided_within_their_steps() {
    let boards = parse_all(include_str!("cases/sparse.txt"), "sparse", Wrap::Neither).unwrap();
    let [tight, loose] = &boards[..] else { panic!("there should be two boards") };
    let budget = &Budget::steps(200_000);
    assert_eq!(solve(tight, budget).status, Verdict::Unique);
    assert_eq!(without_fill(tight, budget).status, Verdict::Unique);
    assert_eq!(is_tight(tight, budget), Some(true));
    let answer = solve(loose, &Budget::steps(30_000_000));
    assert_eq!(answer.status, Verdict::Multiple);
    assert!(loose.is_solved_by(&answer.lines));
}

#[test]
fn a_solution_may_touch_itself() {
    let board: Board = "A..\nA..\n".parse().unwrap();
    assert_eq!(solve(&board, &Budget::unlimited()).status, Verdict::Unique);
    assert_eq!(is_tight(&board, &Budget::unlimited()), Some(false));
}

#[test]
fn a_board_that_cannot_be_filled_is_joined_without_the_fill_rule() {
    let board: Board = ".A.B\nB...\nC.A.\nC...\n".parse().unwrap();
    let budget = &Budget::unlimited();
    assert_eq!(solve(&board, budget).status, Verdict::Unsolvable);
    let answer = without_fill(&board, budget);
    assert_eq!((answer.status, answer.par, answer.par_proven), (Verdict::Unique, Some(3), true));
    assert_eq!(first_without_fill(&board, budget).lines, answer.lines);
}

#[test]
fn a_short_budget_gives_a_timeout_and_never_a_wrong_answer() {
    let mut timeouts = 0;
    for (board, expected) in cases(include_str!("cases/mixed.txt")) {
        let par = solve(&board, &Budget::unlimited()).par;
        for steps in [0, 100, 1000, 10_000] {
            let answer = solve(&board, &Budget::steps(steps));
            assert!([expected, Verdict::Timeout].contains(&answer.status), "\n{board}");
            assert!(answer.lines.is_empty() || board.is_solved_by(&answer.lines), "\n{board}");
            assert!(!answer.par_proven || answer.par == par, "\n{board}");
            timeouts += usize::from(answer.status == Verdict::Timeout);
        }
    }
    assert!(timeouts > 200, "only {timeouts} searches ran out");
}

fn open_board(
    rows: i32,
    cols: i32,
    wrap: Wrap,
    pairs: impl Iterator<Item = [[i32; 2]; 2]>,
) -> Board {
    let dots = ('\u{4e00}'..).zip(pairs.map(|pair| pair.map(Cell::from).to_vec())).collect();
    BoardBuilder { dots, ..BoardBuilder::new(rows, cols) }.wrap(wrap).build().unwrap()
}

#[test]
fn a_cancel_from_another_thread_ends_an_endless_search() {
    let board = open_board(
        200,
        200,
        Wrap::Neither,
        [[[1, 1], [200, 200]], [[1, 200], [200, 1]]].into_iter(),
    );
    let cancel = Cancel::default();
    let budget = Budget::unlimited().or_until(&cancel);
    let search = std::thread::spawn(move || (solve(&board, &budget), is_tight(&board, &budget)));
    std::thread::sleep(std::time::Duration::from_millis(100));
    cancel.cancel();
    let (answer, tight) = search.join().unwrap();
    assert_eq!((answer.status, answer.lines, tight), (Verdict::Timeout, vec![], None));
}

#[test]
fn counting_refutes_a_large_board_at_once() {
    // Both dots are on light cells, and a line through all 65,536 would end on a dark one.
    let board = open_board(256, 256, Wrap::Both, [[[1, 1], [3, 3]]].into_iter());
    assert_eq!(solve(&board, &Budget::steps(1)).status, Verdict::Unsolvable);
}

#[test]
fn a_roomy_board_is_solved() {
    let board =
        open_board(60, 60, Wrap::Neither, [[[5, 9], [40, 31]], [[22, 50], [57, 14]]].into_iter());
    let answer = solve(&board, &Budget::steps(100_000_000));
    assert_eq!((answer.status, answer.par, answer.par_proven), (Verdict::Multiple, Some(2), true));
    assert!(board.is_solved_by(&answer.lines));
}

#[test]
fn one_pair_on_an_empty_board_takes_a_few_steps_a_cell() {
    for dots in [[[1, 1], [256, 1]], [[85, 85], [170, 171]], [[2, 2], [255, 254]]] {
        let board = open_board(256, 256, Wrap::Neither, [dots].into_iter());
        let answer = solve(&board, &Budget::steps(64 * 256 * 256));
        assert!(answer.status == Verdict::Multiple && board.is_solved_by(&answer.lines));
    }
}

#[test]
fn a_long_search_ends_the_same_way_on_any_number_of_threads() {
    let level = generate(&Recipe::new(20, 20).seed(1), &Cancel::default()).unwrap();
    let sparse = parse_all(include_str!("cases/sparse.txt"), "sparse", Wrap::Neither).unwrap();
    let warps = cases(include_str!("cases/warps-12x12.txt")).swap_remove(0).0;
    let boards = [level.board, warps, sparse[1].clone()];
    let [alone, together] = [1, 4].map(|threads| {
        let budgets = [100_000, 1_000_000, 30_000_000].map(Budget::steps);
        let answers = || budgets.map(|budget| boards.each_ref().map(|board| solve(board, &budget)));
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(answers)
    });
    assert_eq!(alone, together);
    let timeouts = alone.map(|all| all.iter().filter(|it| it.status == Verdict::Timeout).count());
    assert!(timeouts[0] > 0 && timeouts[2] == 0, "{timeouts:?}");
}

#[test]
fn a_thousand_colours_are_solved_on_a_small_stack() {
    let runs = (0..1000).map(|run| [1, 64].map(|end| [run / 4 + 1, run % 4 * 64 + end]));
    let board = open_board(250, 256, Wrap::Neither, runs);
    let search = move || board.is_solved_by(&first(&board, &Budget::steps(100_000_000)).lines);
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(search).unwrap();
    assert!(thread.join().unwrap());
}
