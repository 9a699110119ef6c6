//! Four arrow keys for the six ways of a hex.

use super::changes::Changes;
use super::spoken::direction_key;
use crate::board::{Direction, Heading};
use crate::text::message;

/// Left or right picks the upper and the lower slant on that side, and up or down then takes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Aim(Option<[Heading; 2]>);

impl Aim {
    pub fn slants(self) -> impl Iterator<Item = Heading> {
        self.0.into_iter().flatten()
    }

    /// The way that an arrow takes, unless it only aims.
    pub fn steer(
        &mut self,
        arrow: Direction,
        is_among_hexes: bool,
        changes: &mut Changes,
    ) -> Option<Heading> {
        let aim = self.0.take();
        let slants = match arrow {
            Direction::East if is_among_hexes => [Heading::NorthEast, Heading::SouthEast],
            Direction::West if is_among_hexes => [Heading::NorthWest, Heading::SouthWest],
            _ => {
                return Some(
                    aim.map_or(arrow.into(), |it| it[usize::from(arrow == Direction::South)]),
                );
            }
        };
        // The opposite arrow takes an aim back.
        self.0 = Some(slants).filter(|_| aim.is_none_or(|aim| aim == slants));
        changes.say(match self.0 {
            Some(_) => message!(aiming, direction = direction_key(arrow)),
            None => message!(aim_dropped),
        });
        None
    }
}
