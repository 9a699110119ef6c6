//! What the player has yet to be taught.

use super::series::BoardKind;
use super::state::AppState;
use crate::game::packs::{Rule, TUTORIAL};
use crate::game::{Pack, PackPlace};
use crate::text::Message;

impl AppState {
    /// The first lessons leave par out, for a player who has solved no later level.
    pub fn knows_par(&self) -> bool {
        let is_later = |code: &String| PackPlace::of(code).is_none_or(|it| it.pack.id != TUTORIAL);
        self.wins.all().levels.keys().any(is_later)
    }

    /// The number of the lesson in hand, if it comes before par is taught.
    pub fn first_step(&self) -> Option<u32> {
        let place = self.pack_level()?.place();
        (place.pack.id == TUTORIAL && !self.knows_par()).then(|| place.number())
    }

    /// The rules of the level in hand that the player has never needed for a win.
    pub fn new_rules(&self) -> impl Iterator<Item = Message> {
        let rules = Rule::all_of(self.games.game.level()).into_iter();
        rules.filter(|&rule| !self.has_met(rule)).map(Rule::text)
    }

    fn has_met(&self, rule: Rule) -> bool {
        let (progress, puzzle) = (self.wins.all(), self.games.game.level().puzzle());
        let mut endless = progress.endless.keys().filter(|(of, _)| of.puzzle == puzzle);
        // Nothing on such a board shows its rule, so that is always said.
        if rule == Rule::NoFill {
            return false;
        }
        match rule.pack().and_then(|id| Pack::built_in(id).ok()) {
            Some(pack) => {
                pack.places().any(|place| progress.level(place).is_some())
                    || endless.any(|(series, _)| series.kind.id() == pack.id)
            }
            None => {
                let mut solved = progress.levels.keys().filter_map(|code| PackPlace::of(code));
                solved.any(|place| Rule::all_of(place.level()).contains(&rule))
                    || progress.dailies.keys().any(|&(of, _)| of == puzzle)
                    || endless
                        .any(|(series, _)| rule != Rule::Warps || series.kind != BoardKind::Classic)
            }
        }
    }
}
