//! What a level tells of itself.

use warpline::board::{Cell, Shape, Spot, Twist};
use warpline::game::{BoardEdge, DotPair, Game, Level, built_in_packs};
use warpline::scene::Style;

use crate::finger::level;

#[test]
fn a_board_lists_its_dots_walls_holes_and_both_ends_of_its_warps() {
    let board =
        level("+ +-+-+ +\n|A .|A .|\n+ + +-+ +\n . .|#|B\n+ + +-+-+\n B . . .\n+ +-+-+ +").board();
    assert_eq!((board.rows, board.cols, board.shape, board.pieces), (3, 4, Shape::Square, None));
    assert_eq!(
        board.pairs[1],
        DotPair { label: "B".into(), dots: vec![[2, 4].into(), [3, 1].into()] }
    );
    assert_eq!(board.holes, [Cell::new(2, 3)]);
    let cells = |edge: &BoardEdge| [edge.cell.row, edge.cell.col, edge.other.row, edge.other.col];
    assert_eq!(Vec::from_iter(board.walls.iter().map(cells)), [[1, 2, 1, 3], [2, 4, 3, 4]]);
    assert_eq!(board.warps.len(), 8);
    assert!(board.warps.contains(&BoardEdge {
        cell: [2, 1].into(),
        beyond: Spot::new(2, 0),
        other: [2, 4].into()
    }));
}

#[test]
fn the_parts_of_every_shape_agree_with_the_rules() {
    for pack in ["walls", "bridges", "mobius", "klein", "hexes"] {
        for level in (1..=30).map(|number| Level::built_in(pack, number).unwrap()) {
            let (parts, board) = (level.board(), &level.rated().unwrap().board);
            let sides = board
                .cells()
                .flat_map(|cell| parts.shape.around(cell.spot()).map(move |it| (cell, it)));
            let inner = sides.filter(|&(_, spot)| {
                board.grid().is_main(spot) && !board.is_hole(board.grid().cell_at(spot))
            });
            let open = inner.count() - 2 * parts.walls.len() + parts.warps.len();
            assert_eq!(open, board.cells().flat_map(|cell| board.neighbours(cell)).count());
            assert!(parts.warps.iter().all(|warp| board.connects(warp.cell, warp.other)));
            assert!(parts.bridges.iter().copied().eq(board.bridges()));
            assert_eq!(
                parts.twist.map(|_: Twist| ()).is_some(),
                ["mobius", "klein"].contains(&pack)
            );
        }
    }
}

#[test]
fn a_board_of_guardians_has_its_gaps_and_its_pieces() {
    let board = level("gxmg\n#xs#\nxxxx\nxxpx\n#xx#").board();
    let pieces = board.pieces.unwrap();
    assert_eq!(
        [pieces.player, pieces.copier, pieces.mirror],
        [[4, 3], [2, 3], [1, 3]].map(Cell::from)
    );
    assert_eq!((pieces.goals.len(), board.holes.len(), board.pairs.len()), (2, 4, 0));
}

#[test]
fn a_level_has_one_difficulty_however_it_was_come_by() {
    for own in built_in_packs().iter().flat_map(|pack| pack.levels.iter().step_by(7)) {
        assert_eq!(own.difficulty().is_none(), own.guardians_board().is_some());
        assert_eq!(level(&own.code()).difficulty(), own.difficulty(), "{:?}", own.title());
        let restored = Game::restore(&Game::new(own.clone()).state()).unwrap();
        assert_eq!(restored.level().difficulty(), own.difficulty());
    }
    assert_eq!(level("A...\n....\n....\nA...").difficulty(), None);
}

#[test]
fn a_solved_picture_adds_to_the_empty_one() {
    for pack in ["torus", "hexes", "guardians"] {
        let (level, style) = (Level::built_in(pack, 9).unwrap(), Style::default());
        let (empty, solved) = (level.picture(&style), level.solved_picture(&style).unwrap());
        assert!(empty.figures.iter().all(|figure| solved.figures.contains(figure)));
        assert!(solved.figures.len() > empty.figures.len() + 3);
    }
}
