//! Looks for a few small changes that make a draft tight.
//!
//! No change here lets a new joining in, and each shuts out the other joining that was last found.

use super::draft::{Draft, links_of};
use crate::board::{Cell, Line};
use crate::{Budget, Cancel, solve};

/// More would be another level.
const MOST_CHANGES: usize = 4;
/// How many choices are followed at each change but the last, by the number of changes in all.
const BREADTH: [usize; MOST_CHANGES + 1] = [0, 0, 24, 6, 3];
const MOST_PROOFS: usize = 4_000;
const STEPS_FOR_A_PROOF: u64 = 3_000_000;
const STEPS_TO_FILL: u64 = 20_000_000;
/// A proof that runs out counts as this many.
const WEIGHT_OF_A_LONG_PROOF: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    /// A line becomes two, with a new dot in each of these cells.
    Split([Cell; 2]),
    Wall([Cell; 2]),
    /// An empty cell is left out.
    Hole(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mending {
    /// What the remedies make. It is tight.
    pub draft: Draft,
    pub remedies: Vec<Remedy>,
}

/// The fewest changes that it finds.
pub(crate) fn tighten(draft: &Draft, cancel: &Cancel) -> Option<Mending> {
    let start = filled(draft, cancel)?;
    let mut search = Search { proofs_left: MOST_PROOFS, cancel };
    let other = search.other_joining(&start.draft)?;
    (0..=MOST_CHANGES - start.remedies.len())
        .find_map(|changes| search.mend(&start, &other, changes, BREADTH[changes]))
}

/// The draft with lines that fill it: its own, or a solution's, or its own among a few new holes.
fn filled(draft: &Draft, cancel: &Cancel) -> Option<Mending> {
    let (board, mut parts) = (draft.board(), draft.board().to_builder());
    let lines = match draft.cells_left() {
        0 => draft.lines().to_vec(),
        _ => solve::first(board, &Budget::steps(STEPS_TO_FILL).or_until(cancel)).lines,
    };
    if !lines.is_empty() {
        return Some(Mending { draft: Draft::new(parts, &lines).ok()?, remedies: Vec::new() });
    }
    let empty = Vec::from_iter(board.cells().filter(|&cell| draft.line_at(cell).is_none()));
    parts.holes.extend(&empty);
    let draft = Draft::new(parts, draft.lines()).ok()?;
    let remedies = Vec::from_iter(empty.into_iter().map(Remedy::Hole));
    (draft.cells_left() == 0 && remedies.len() <= MOST_CHANGES)
        .then_some(Mending { draft, remedies })
}

struct Search<'a> {
    proofs_left: usize,
    cancel: &'a Cancel,
}

impl Search<'_> {
    /// No lines if the draft is tight, and `None` if that cannot be told.
    fn other_joining(&mut self, draft: &Draft) -> Option<Vec<Line>> {
        self.proofs_left =
            self.proofs_left.checked_sub(1).filter(|_| !self.cancel.is_cancelled())?;
        let budget = Budget::steps(STEPS_FOR_A_PROOF).or_until(self.cancel);
        let other = solve::other_joining(draft.board(), draft.lines(), &budget);
        if other.is_err() {
            self.proofs_left = self.proofs_left.saturating_sub(WEIGHT_OF_A_LONG_PROOF);
        }
        other.ok().map(Option::unwrap_or_default)
    }

    fn mend(
        &mut self,
        so_far: &Mending,
        other: &[Line],
        changes: usize,
        breadth: usize,
    ) -> Option<Mending> {
        if other.is_empty() || changes == 0 {
            return other.is_empty().then(|| so_far.clone());
        }
        let choices =
            remedies(&so_far.draft, other).take(if changes == 1 { usize::MAX } else { breadth });
        for (remedy, draft) in choices {
            let next = Mending { draft, remedies: [&so_far.remedies[..], &[remedy]].concat() };
            let other = self.other_joining(&next.draft);
            let mended = other.and_then(|other| self.mend(&next, &other, changes - 1, breadth));
            if mended.is_some() || self.proofs_left == 0 {
                return mended;
            }
        }
        None
    }
}

/// What would shut out the `other` joining. Splits and walls take turns, and even splits come first.
fn remedies<'a>(draft: &'a Draft, other: &[Line]) -> impl Iterator<Item = (Remedy, Draft)> + 'a {
    let (own, mut splits) = (links_of(draft.lines()), Vec::new());
    for (colour, line) in draft.lines().iter().enumerate() {
        let theirs = links_of(&other[colour..=colour]);
        let is_avoided = |&at: &usize| {
            !theirs.contains(&[line[at - 1].min(line[at]), line[at - 1].max(line[at])])
        };
        let places = (2..line.len() - 1).filter(is_avoided);
        splits.extend(places.map(|at| (at.min(line.len() - at), colour, at)));
    }
    splits.sort_by(|one, next| next.cmp(one));
    let splits = splits.into_iter().map(|(_, colour, at)| {
        let line = &draft.lines()[colour];
        Some((Remedy::Split([line[at - 1], line[at]]), draft.split(colour, at).ok()?))
    });
    let walls =
        links_of(other).into_iter().filter(move |link| !own.contains(link)).map(|[from, to]| {
            let way = draft.board().grid().way(from, to)?;
            Some((Remedy::Wall([from, to]), draft.with_edge_toggled(from, way).ok()?))
        });
    let mut all = Vec::from_iter(splits.enumerate().chain(walls.enumerate()));
    all.sort_by_key(|&(turn, _)| turn);
    // A split beside a bridge would leave it empty.
    all.into_iter().filter_map(|(_, remedy)| remedy).filter(|(_, draft)| draft.cells_left() == 0)
}

/// Tight levels are spoilt by joining two of their lines into one, once or twice.
#[test]
fn nearly_every_spoilt_level_is_mended_and_each_mending_is_tight() {
    use crate::board::{Shape, Twist, Wrap};
    use crate::generate::{Recipe, generate};
    let (cancel, plain) = (&Cancel::default(), Recipe::new(7, 7));
    let recipes = [
        plain.wrap(Wrap::Neither),
        plain,
        plain.bridges(true),
        plain.twist(Twist::Rows),
        plain.shape(Shape::Hex),
    ];
    let (mut spoilt, mut mended) = (0, 0);
    for (recipe, seed) in recipes.iter().flat_map(|recipe| (0..12).map(move |seed| (recipe, seed)))
    {
        let level = generate(&recipe.seed(seed), cancel).unwrap();
        let mut lines = level.solution;
        for _ in 0..=seed % 2 {
            let meets = |&(one, other): &(usize, usize)| {
                one != other
                    && level.board.connects(lines[one][lines[one].len() - 1], lines[other][0])
            };
            let mut pairs =
                (0..lines.len()).flat_map(|one| (0..lines.len()).map(move |other| (one, other)));
            let Some((one, other)) = pairs.find(meets) else { break };
            let tail = lines[other].clone();
            lines[one].extend(tail);
            lines.remove(other);
        }
        let draft = Draft::new(level.board.to_builder(), &lines).unwrap();
        if solve::is_tight(draft.board(), &Budget::unlimited()) == Some(false) {
            spoilt += 1;
            if let Some(Mending { draft, remedies }) = tighten(&draft, cancel) {
                assert_eq!(
                    solve::is_tight(draft.board(), &Budget::unlimited()),
                    Some(true),
                    "\n{}",
                    draft.board()
                );
                assert!((1..=MOST_CHANGES).contains(&remedies.len()));
                mended += 1;
            }
        }
    }
    println!("{mended} of {spoilt}");
    assert!(spoilt >= 30 && 10 * mended >= 9 * spoilt, "{mended} of {spoilt}");
}
