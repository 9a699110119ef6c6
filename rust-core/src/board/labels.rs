//! What labels mean: the colours that Flow files ask for by their initials, and numbers.

use super::{Board, BoardBuilder, Pair};

/// The initial of each colour of the palette, as Flow solvers write them. `A` is grey, `g` lime, `m` brown,
/// `c` teal, `b` lavender, `T` olive and `W` sand.
const INITIALS: &str = "RBYCGpOPAgmMcbTW";

/// Gives each pair its place in the palette: that of its initial if the labels are initials, or else its own.
pub(super) fn choose_hues(pairs: &mut [Pair]) {
    let is_lower_case = !pairs.iter().any(|pair| pair.label.is_ascii_uppercase());
    let letter = |pair: &Pair| match pair.number {
        Some(_) => '0',
        None if is_lower_case => pair.label.to_ascii_uppercase(),
        None => pair.label,
    };
    let is_alphabet = pairs.iter().zip('A'..).all(|(pair, next)| letter(pair) == next);
    let asked = Vec::from_iter(pairs.iter().map(|pair| INITIALS.find(letter(pair))));
    let are_initials = !is_alphabet
        && pairs.iter().any(|pair| "RGYO".contains(letter(pair)))
        && 2 * asked.iter().flatten().count() > pairs.len();
    let mut spare = (0..).filter(|hue| !are_initials || !asked.contains(&Some(*hue)));
    for (pair, asked) in pairs.iter_mut().zip(&asked) {
        pair.hue =
            asked.filter(|_| are_initials).or_else(|| spare.next()).unwrap_or_default() as u16;
    }
}

impl Board {
    /// The same board with its pairs numbered in their order, unless they have small numbers already.
    pub(crate) fn numbered(&self) -> Self {
        if self.pairs.iter().all(|pair| pair.name().parse().is_ok_and(|it: u16| it < 1000)) {
            return self.clone();
        }
        let labels = ('1'..='9').chain('一'..);
        let pairs = Vec::from_iter(labels.zip(1..).zip(&self.pairs));
        let dots = pairs.iter().map(|&((label, _), pair)| (label, pair.dots.to_vec())).collect();
        let numbers = pairs.iter().skip(9).map(|&(numbered, _)| numbered).collect();
        BoardBuilder { dots, numbers, ..self.to_builder() }
            .build()
            .expect("only labels have changed")
    }
}
