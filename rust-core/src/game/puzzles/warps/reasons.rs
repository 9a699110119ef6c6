//! A deduction in words.

use std::sync::Arc;

use crate::board::{Board, Cell};
use crate::game::hint_text::HintText;
use crate::game::spoken::{direction_key, line_name, place};
use crate::reason::{Deduction, Fault, Link, Refutation, Steps, Why};
use crate::scene::Style;
use crate::text::{Message, list, message, sentences};

/// A screen reader is told of no more cells of a fault than this.
const MOST_CELLS_NAMED: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Reason {
    pub board: Arc<Board>,
    pub deduction: Deduction,
    /// Whether the board is known to have no other solution.
    pub is_unique: bool,
}

impl Reason {
    /// Its name for programs.
    pub fn rule(&self) -> &'static str {
        match &self.deduction.why {
            Why::OnlyWay => "only_way",
            Why::Corner => "corner",
            Why::Bridge => "bridge",
            Why::Join => "join",
            Why::Refuted(Refutation { steps: Steps::Foreseen, .. }) => "deep_look_ahead",
            Why::Refuted(Refutation { chain, .. }) if !chain.is_empty() => "look_ahead",
            Why::Refuted(Refutation { fault, .. }) => match fault {
                Fault::DeadEnd(..) => "dead_end",
                Fault::CutOff(..) => "cut_off",
                Fault::Stranded(_) => "stranded",
                Fault::Touch(_) => "touch",
            },
            Why::Mistake { .. } => "mistake",
            Why::Guess => "guess",
        }
    }

    /// Why, without the step.
    pub fn text(&self, style: &Style) -> HintText {
        let Deduction { why, at, step, .. } = &self.deduction;
        let colour = self.deduction.colour.map(|colour| line_name(&self.board, colour, style));
        let (opening, refutation) = match (why, colour) {
            (Why::OnlyWay, Some(colour)) => (message!(reason_only_way, colour), None),
            (Why::OnlyWay, None) => (message!(reason_only_way_on), None),
            (Why::Corner, _) => (message!(reason_corner), None),
            (Why::Bridge, _) => (message!(reason_bridge), None),
            (Why::Join, _) => (sentences([message!(reason_join), message!(reason_tight)]), None),
            (Why::Refuted(refutation), colour) => {
                let direction = self.direction(step.ruled_out[0]);
                let supposition = match colour {
                    Some(colour) => message!(reason_suppose, colour, direction),
                    None => message!(reason_suppose_on, direction),
                };
                (supposition, Some(refutation))
            }
            (Why::Mistake { refutation: Some(refutation), .. }, Some(colour)) => {
                (message!(reason_mistake, colour), Some(refutation))
            }
            (Why::Mistake { .. }, Some(colour)) if self.is_unique => {
                (sentences([message!(hint_astray, colour), message!(reason_none)]), None)
            }
            (Why::Mistake { .. }, _) => (message!(check_doubtful, lines = 1), None),
            (Why::Guess, _) => (message!(reason_guess), None),
        };
        let marked = if let Why::Mistake { wrong, .. } = why { wrong } else { at };
        let (mut note, mut spoken) = (vec![opening.clone()], vec![self.heading(*marked), opening]);
        if let Some(Refutation { chain, steps, fault, assumes_tight }) = refutation {
            if !chain.is_empty() {
                note.push(message!(reason_chain, steps = chain.len()));
                spoken.push(message!(reason_chain_spoken, steps = self.steps(chain)));
            }
            if *steps == Steps::Foreseen {
                [&mut note, &mut spoken]
                    .into_iter()
                    .for_each(|it| it.push(message!(reason_foreseen)));
            }
            let tight = assumes_tight.then(|| message!(reason_tight));
            let ending = sentences([self.fault(fault, style)].into_iter().chain(tight));
            let cells = fault.cells().iter().take(MOST_CELLS_NAMED).map(|&cell| self.place(cell));
            let cells = message!(reason_marked, cells = message!(card_separator).between(cells));
            note.push(ending.clone());
            spoken.extend([ending, cells]);
        }
        HintText { note: sentences(note), spoken: sentences(spoken) }
    }

    /// What stands beside the board, before the step `is_drawn` and after.
    pub fn note(&self, is_drawn: bool, style: &Style) -> Message {
        match (is_drawn, self.deduction.step.drawn.is_empty()) {
            (false, _) => self.text(style).note,
            (true, false) => message!(reason_pencilled),
            (true, true) => message!(reason_ruled_out),
        }
    }

    /// The step that follows, in words.
    pub fn conclusion(&self) -> Message {
        let step = &self.deduction.step;
        match step.drawn.is_empty() {
            true => message!(reason_ruled_out),
            false => message!(reason_drawn, steps = self.steps(&step.drawn)),
        }
    }

    fn fault(&self, fault: &Fault, style: &Style) -> Message {
        let name = |colour| line_name(&self.board, colour, style);
        match *fault {
            Fault::DeadEnd(_, Some(colour)) => message!(fault_stuck, colour = name(colour)),
            Fault::DeadEnd(_, None) => message!(fault_dead_end),
            Fault::CutOff(colour, _) => message!(fault_cut_off, colour = name(colour)),
            Fault::Stranded(_) => message!(fault_stranded),
            Fault::Touch(_) => message!(fault_touch),
        }
    }

    /// Where each run of them starts, and its directions.
    fn steps(&self, links: &[Link]) -> Message {
        let run = |run: &[Link]| {
            let directions = list(run.iter().map(|&link| self.direction(link)));
            message!(reason_run, place = self.place(run[0][0]), directions)
        };
        message!(card_separator).between(links.chunk_by(|one, next| one[1] == next[0]).map(run))
    }

    fn direction(&self, [from, to]: Link) -> Message {
        let way = self.board.grid().way(from, to).expect("a link joins neighbours");
        message!(direction_name, direction = direction_key(way))
    }

    fn heading(&self, cell: Cell) -> Message {
        message!(reason_at, place = self.place(cell))
    }

    fn place(&self, cell: Cell) -> Message {
        place(self.board.grid(), cell.spot())
    }
}
