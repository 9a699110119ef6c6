//! A new player comes to bridges, twists and hexes by every way that the app has.

use warpline::app::{BoardKind, Content, Request, Screen};
use warpline::board::{Board, Shape, Spot, Wrap};
use warpline::game::{Level, Puzzle};

use super::Player;

/// A pack's id and title, its lesson's title and some of its words, and its course.
const SHAPES: [(&str, &str, &str, &str, &str); 4] = [
    ("bridges", "Bridges", "Bridges", "straight across a bridge", "14. Over and under"),
    ("mobius", "Möbius", "The twist", "mark a twisted border", "15. With a twist"),
    ("klein", "Klein bottle", "The Klein bottle", "Only the border", "16. In the bottle"),
    ("hexes", "Hexes", "Hexes", "six neighbours", "17. The honeycomb"),
];

fn stroke<const N: usize>(spots: [[i32; 2]; N]) -> [Vec<Spot>; 1] {
    [spots.map(Spot::from).into()]
}

/// The pack to which the board in hand would belong.
fn shape_in_hand(player: &mut Player) -> &'static str {
    let board = Board::from_code(&player.code()).unwrap();
    match (board.grid().shape(), board.grid().twist(), board.grid().wrap()) {
        (Shape::Hex, ..) => "hexes",
        (_, Some(_), Wrap::Both) => "klein",
        (_, Some(_), _) => "mobius",
        _ if board.bridges().count() > 0 => "bridges",
        _ => "plain",
    }
}

#[test]
fn each_pack_and_each_course_opens_with_the_lesson() {
    for (id, pack, lesson, words, course) in SHAPES {
        for [list, item] in [["Levels", pack], ["The Tour", course]] {
            let mut player = Player::fragile();
            assert_eq!(player.tap(list).tap(item).tap("1").page.title, lesson);
            assert!(player.lesson().contains(words));
            assert_eq!(player.win().outcome().title, "At par!");
            assert_eq!(shape_in_hand(player.tap("Next level")), id);
            assert!(player.page.title.contains("Level 2") && !player.lesson().contains(words));
        }
    }
}

#[test]
fn a_player_who_skips_the_lesson_is_told_its_words_until_they_have_won_in_its_pack() {
    for (id, _, _, words, _) in SHAPES {
        let mut player = Player::new();
        let text = Level::built_in(id, 20).unwrap().code();
        assert!(player.send(Request::Import { text }).lesson().contains(words));
        assert!(player.open(id, 30).lesson().contains(words));
        assert!(player.tap_for_help("Hint").begin(1).lesson().contains(words), "it stays");
        assert!(!player.win().tap("Next level").lesson().contains(words));
    }
}

#[test]
fn endless_play_and_the_trial_offer_the_lesson_and_then_deal_the_shape() {
    for (id, kind, lesson, words, _) in SHAPES {
        for (mode, start) in [("Endless", "7 × 7"), ("Time trial", "1 minute")] {
            let (mut player, link) = (Player::fragile(), format!("Lesson: {lesson}"));
            player.more(mode).tap("Warps boards");
            assert!(
                player.items().iter().any(|it| it.control.label == kind && it.picture.is_some())
            );
            player.tap(kind).more(mode);
            assert!(player.tap(start).lesson().contains(words));

            assert_eq!(player.tap("Back").tap(&link).page.title, lesson);
            assert_eq!(player.win().tap("Done").page.title, mode);
            assert_eq!(player.detail(&link), "", "the lesson has left the menu");
            assert!(!player.tap(start).lesson().contains(words));
            assert_eq!(shape_in_hand(&mut player), id);
            if player.win().page.title == "Endless" {
                assert!(player.outcome().star);
                player.tap("Next level");
            }
            assert_eq!((shape_in_hand(&mut player), player.strokes()), (id, 0));
        }
    }
}

#[test]
fn endless_play_offers_each_size_that_a_shape_comes_in() {
    let mut player = Player::new();
    let kinds = [BoardKind::Bridges, BoardKind::Mobius, BoardKind::Klein, BoardKind::Hexes];
    for ((id, ..), kind) in SHAPES.into_iter().zip(kinds) {
        player.choose_endless(kind).more("Endless");
        let labels = player.items().into_iter().map(|item| item.control.label);
        let sizes = Vec::from_iter(labels.filter(|label| label.contains('×')));
        assert_eq!(sizes, Vec::from_iter((5..=10).map(|side| format!("{side} × {side}"))));
        for size in sizes {
            player.tap(&size);
            for _ in 0..4 {
                assert_eq!((shape_in_hand(&mut player), player.notice()), (id, String::new()));
                player.tap("New");
            }
            player.tap("Back");
        }
        player.send(Request::Endless { puzzle: Puzzle::Warps, size: 12 });
        assert!(player.notice().contains("12 is not on offer"));
        player.tap("OK").tap("Par 16 to 19").tap("Back");
    }
}

#[test]
fn a_line_cannot_turn_on_the_bridge() {
    let mut player = Player::fragile();
    player.open("bridges", 1).draw(&stroke([[2, 4], [3, 4], [3, 3], [4, 3]]));
    assert_eq!(player.stat("Pairs"), "0/4");
    // The line beneath leaves the one on top as it is.
    player.draw(&stroke([[2, 3], [3, 3], [4, 3], [4, 4], [5, 4]]));
    player.draw(&stroke([[3, 3], [3, 2], [4, 2]]));
    assert_eq!(player.stat("Pairs"), "2/4");
    assert_eq!(player.win().outcome().title, "Solved");
    assert!(player.tap("Go for par").win().outcome().star);
}

#[test]
fn a_player_who_lifts_at_the_twist_is_told_about_the_ring() {
    let mut player = Player::fragile();
    player.open("mobius", 1).draw(&stroke([[1, 3], [1, 4], [1, 5], [1, 6]]));
    // The line has come in at the bottom left, so there is nothing to pick up at the top left.
    assert_eq!(player.draw(&stroke([[1, 1], [2, 1]])).strokes(), 1);
    assert_eq!(player.draw(&stroke([[5, 1], [4, 1], [3, 1]])).stat("Pairs"), "1/5");
    assert!(player.win().outcome().detail.contains("upside down"));
    assert!(player.tap("Go for par").win().outcome().star);
}

#[test]
fn a_player_who_starts_on_the_klein_bottles_dot_is_told_about_the_hollow_one() {
    let mut player = Player::fragile();
    player.open("klein", 1).draw(&stroke([[1, 3], [0, 3]]));
    player.draw(&stroke([[5, 3], [5, 4], [5, 5], [4, 5], [4, 6], [3, 6], [2, 6]]));
    assert_eq!(player.stat("Pairs"), "1/4");
    assert!(player.win().outcome().detail.contains("from its hollow dot"));
}

#[test]
fn a_wrong_slant_among_hexes_is_found_and_taken_back() {
    let mut player = Player::fragile();
    player.open("hexes", 1).draw(&stroke([[2, 3], [3, 4], [3, 5]]));
    assert!(player.tap_for_help("Check").note().starts_with("1 line goes wrong"));
    assert!(player.tap("Undo").win().outcome().star);
}

#[test]
fn how_to_play_and_the_tour_show_the_shapes() {
    let mut player = Player::new();
    let Content::Lessons { lessons } = player.tap("How to play").page.content.clone() else {
        panic!("no lessons")
    };
    for title in SHAPES.map(|(_, _, lesson, ..)| lesson).into_iter().chain(["Keys among hexes"]) {
        assert_eq!(lessons.iter().filter(|lesson| lesson.title == title).count(), 1);
    }
    assert_eq!(player.send(Request::Show { screen: Screen::Tour }).heading(1), "Other shapes");
}

#[test]
fn progress_in_the_shapes_goes_to_another_phone() {
    let (mut old, mut new) = (Player::new(), Player::new());
    old.open("klein", 3).win().choose_endless(BoardKind::Hexes);
    old.send(Request::Endless { puzzle: Puzzle::Warps, size: 5 }).win();
    new.merge(&old.progress_text());
    assert!(new.detail("Klein bottle").starts_with("1 of 72 solved"));
    new.tap("OK").choose_endless(BoardKind::Hexes);
    assert_eq!(new.more("Endless").detail("5 × 5"), "1 solved");
}
