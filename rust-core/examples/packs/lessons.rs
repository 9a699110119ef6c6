//! The lessons, whose boards are drawn in the files beside this one.

use warpline::board::{Board, Wrap, parse_all};
use warpline::generate::Level;
use warpline::guardians::{self, Grove, Route, Rules, shortest};
use warpline::{Budget, solve};

use crate::Result;

pub fn tutorial() -> Result<Vec<Level>> {
    rated(include_str!("tutorial.txt"), "tutorial.txt")
}

pub fn par() -> Result<Vec<Level>> {
    rated(include_str!("par.txt"), "par.txt")
}

/// One for each pack of another shape, in their order.
pub fn shapes() -> Result<Vec<Level>> {
    rated(include_str!("shapes.txt"), "shapes.txt")
}

fn rated(text: &str, name: &str) -> Result<Vec<Level>> {
    let rate = |board: Board| {
        let lines = solve::first(&board, &Budget::unlimited()).lines;
        Ok(Level::rate(board, lines).ok_or(format!("a board of {name} is not tight"))?)
    };
    parse_all(text, name, Wrap::Neither)?.into_iter().map(rate).collect()
}

pub fn first_moves() -> Result<Vec<guardians::Level>> {
    let solve = |drawing: &str| {
        let grove: Grove = drawing.parse()?;
        match shortest(&grove, grove.start(), Rules::Game, &Budget::unlimited()) {
            Route::Moves(moves) => Ok(guardians::Level { grove, par: moves.len() as u32 }),
            _ => Err(format!("this board has no solution:\n{grove}").into()),
        }
    };
    // The file's heading is followed by a board in each paragraph.
    include_str!("first-moves.txt").split("\n\n").skip(1).map(solve).collect()
}
