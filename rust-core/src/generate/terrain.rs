//! A board without dots, as a small graph that the inner loops can index without a check.

use std::ops::{Index, IndexMut};

use crate::board::{Board, BoardBuilder, Cell, Direction, Grid, Line};

/// A cell's place in reading order.
pub(super) type Site = u16;
/// A line, as sites.
pub(super) type SitePath = Vec<Site>;
/// A [`Direction`] as a number, clockwise from north.
pub(super) type Way = usize;

/// The site beyond every closed edge. All its own edges are closed.
pub(super) const NOWHERE: Site = SITES as Site - 1;
/// A power of two, so that a mask can stand in for the check of an index.
const SITES: usize = 512;

pub(super) const NORTH: Way = Direction::North as Way;
pub(super) const EAST: Way = Direction::East as Way;
pub(super) const SOUTH: Way = Direction::South as Way;
pub(super) const WEST: Way = Direction::West as Way;

pub(super) const fn clockwise(way: Way) -> Way {
    (way + 1) % 4
}

pub(super) const fn opposite(way: Way) -> Way {
    (way + 2) % 4
}

/// Where a line's dots are.
pub(super) fn ends(path: &SitePath) -> [Site; 2] {
    [path[0], path[path.len() - 1]]
}

/// Whether a line lies beside itself, where `next` has each site's neighbours.
pub(super) fn touches_itself<const WAYS: usize>(
    next: &BySite<[Site; WAYS]>,
    path: &[Site],
) -> bool {
    let mut later = path.iter().enumerate().skip(2);
    later.any(|(at, &site)| path[..at - 1].iter().any(|early| next[site].contains(early)))
}

/// Whether each of `sites` can reach every other, and none is a dead end.
pub(super) fn is_connected_without_dead_ends<const WAYS: usize>(
    next: &BySite<[Site; WAYS]>,
    sites: impl Iterator<Item = Site>,
) -> bool {
    let mut unreached: Vec<Site> = sites.collect();
    let is_dead_end = |&site: &Site| next[site].iter().filter(|&&to| to != NOWHERE).count() < 2;
    if unreached.iter().any(is_dead_end) {
        return false;
    }
    let mut frontier = Vec::from_iter(unreached.pop());
    while let Some(site) = frontier.pop() {
        frontier.extend(unreached.extract_if(.., |other| next[site].contains(other)));
    }
    unreached.is_empty()
}

/// A value for every site, [`NOWHERE`] included.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct BySite<T>([T; SITES]);

impl<T: Copy> BySite<T> {
    pub fn all(value: T) -> Self {
        Self([value; SITES])
    }
}

impl<T> Index<Site> for BySite<T> {
    type Output = T;

    fn index(&self, site: Site) -> &T {
        &self.0[usize::from(site) % SITES]
    }
}

impl<T> IndexMut<Site> for BySite<T> {
    fn index_mut(&mut self, site: Site) -> &mut T {
        &mut self.0[usize::from(site) % SITES]
    }
}

/// Cells and the open edges between them. A hole is a site with no open edge.
#[derive(Clone)]
pub(super) struct Terrain {
    pub grid: Grid,
    /// The neighbour each way, or [`NOWHERE`].
    pub next: BySite<[Site; 4]>,
}

impl Terrain {
    /// Every edge open, and the whole border on the axes that wrap.
    pub fn open(grid: Grid) -> Self {
        Self::linked(grid, |cell, way| grid.neighbour(cell, way.into()))
    }

    pub fn of(board: &Board) -> Self {
        Self::linked(board.grid(), |cell, way| board.step(cell, way))
    }

    fn linked(grid: Grid, step: impl Fn(Cell, Direction) -> Option<Cell>) -> Self {
        let mut terrain = Self { grid, next: BySite::all([NOWHERE; 4]) };
        for cell in grid.cells() {
            let site = terrain.site(cell);
            terrain.next[site] =
                Direction::ALL.map(|way| step(cell, way).map_or(NOWHERE, |to| terrain.site(to)));
        }
        terrain
    }

    pub fn site(&self, cell: Cell) -> Site {
        self.grid.index(cell) as Site
    }

    pub fn cell(&self, site: Site) -> Cell {
        self.grid.cell(site.into())
    }

    pub fn line(&self, path: &[Site]) -> Line {
        path.iter().map(|&site| self.cell(site)).collect()
    }

    /// The sites that are not holes.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        (0..self.grid.area() as Site).filter(|&site| self.exits(site) > 0)
    }

    /// How many of a site's edges are open.
    pub fn exits(&self, site: Site) -> usize {
        self.next[site].iter().filter(|&&to| to != NOWHERE).count()
    }

    pub fn close(&mut self, site: Site, way: Way) {
        let beyond = std::mem::replace(&mut self.next[site][way], NOWHERE);
        self.next[beyond][opposite(way)] = NOWHERE;
    }

    /// The site inside a bend that has arms `way` and the next way clockwise, if all four edges of
    /// their square are open.
    pub fn inside_bend(&self, site: Site, way: Way) -> Site {
        let round = |first, second| self.next[self.next[site][first]][second];
        let inside = round(way, clockwise(way));
        if inside == round(clockwise(way), way) { inside } else { NOWHERE }
    }

    /// The terrain as a board with no dots.
    pub fn to_builder(&self) -> BoardBuilder {
        let Grid { rows, cols, .. } = self.grid;
        let is_hole = |cell| self.exits(self.site(cell)) == 0;
        let is_open = |cell, way: Way| self.next[self.site(cell)][way] != NOWHERE;
        let wall = |(cell, way): (Cell, Way)| {
            let other =
                Cell::new(cell.row + i32::from(way == SOUTH), cell.col + i32::from(way == EAST));
            let between_cells = self.grid.contains(other) && !is_hole(cell) && !is_hole(other);
            (between_cells && !is_open(cell, way)).then_some([cell, other])
        };
        let edges = self.grid.cells().flat_map(|cell| [(cell, EAST), (cell, SOUTH)]);
        BoardBuilder {
            rows,
            cols,
            holes: self.grid.cells().filter(|&cell| is_hole(cell)).collect(),
            walls: edges.filter_map(wall).collect(),
            warp_rows: (1..=rows).filter(|&row| is_open(Cell::new(row, 1), WEST)).collect(),
            warp_cols: (1..=cols).filter(|&col| is_open(Cell::new(1, col), NORTH)).collect(),
            ..BoardBuilder::default()
        }
    }
}
