//! What a round keeps beyond the reach of undo: its hints, its time and its moves.

use super::result::RoundResult;
use crate::game::level::Level;
use crate::game::saving::SavedRound;
use crate::play::{Move, MoveLog, Transcript};

#[derive(Clone, Debug)]
pub(super) struct Ledger {
    pub hinted: bool,
    pub hints: Option<u32>,
    pub ms: Option<u64>,
    pub log: MoveLog,
    /// The strokes of the last win that was reported, unless a hint has been taken since.
    reported: Option<u32>,
}

impl Ledger {
    pub const NEW: Self =
        Self { hinted: false, hints: Some(0), ms: Some(0), log: MoveLog::EMPTY, reported: None };

    pub fn that_gave(&RoundResult { strokes, hinted, hints, ms, .. }: &RoundResult) -> Self {
        Self { hinted, hints, ms, log: MoveLog::UNKNOWN, reported: Some(strokes) }
    }

    pub fn restore(hinted: bool, saved: SavedRound, level: &Level) -> Self {
        let SavedRound { hints, ms, reported, transcript } = saved;
        let read = transcript.and_then(|word| Transcript::all_in(&word).next()?.1.ok());
        let own = read.filter(|read| read.code == level.code_ref());
        let log = own.map_or(MoveLog::UNKNOWN, |own| MoveLog::of(own.moves, level.grid()));
        Self { hinted: hinted || hints > Some(0), hints, ms, log, reported }
    }

    pub fn save(&self, level: &Level) -> SavedRound {
        let &Self { hints, ms, reported, .. } = self;
        SavedRound { hints, ms, reported, transcript: self.transcript(level) }
    }

    pub fn transcript(&self, level: &Level) -> Option<String> {
        let rules = level.solved().rules().unwrap_or_default();
        Transcript::write(level.code_ref(), rules, &self.log, self.ms?)
    }

    pub fn record(&mut self, made: Move, level: &Level) {
        self.log.push(self.ms.unwrap_or(0), made, level.grid());
    }

    pub fn count_hint(&mut self) {
        (self.hinted, self.reported) = (true, None);
        self.hints = self.hints.map(|hints| hints.saturating_add(1));
    }

    pub fn add_time(&mut self, ms: u64) {
        self.ms = self.ms.map(|so_far| so_far.saturating_add(ms));
    }

    /// False if this win has the same result as the last.
    pub fn report_win(&mut self, strokes: u32) -> bool {
        self.reported.replace(strokes) != Some(strokes)
    }
}
