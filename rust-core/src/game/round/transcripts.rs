//! A round as a transcript, and back: by playing it through the rules.

use super::Round;
use crate::Cancel;
use crate::board::{Board, CodeError};
use crate::formats::AnyBoard;
use crate::game::changes::Changes;
use crate::game::error::{LevelError, WarplineError};
use crate::game::frame::{Command, Standing};
use crate::game::level::Level;
use crate::game::puzzles::{Effect, Proof};
use crate::guardians::{GuardiansBoard, Rules};
use crate::play::{Move, MoveLog, Transcript};
use crate::scene::Style;
use crate::text::message;

/// What a transcript comes to. It shows that a score can be made, and not who made it or how fast.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Verified {
    /// The level's code.
    pub code: String,
    /// Whether the round stands won.
    pub solved: bool,
    /// The strokes that count.
    pub strokes: u32,
    /// The fewest that are known to solve the level.
    pub par: u32,
    /// The hints that it tells of.
    pub hints: u32,
    /// The time that it tells of, in milliseconds.
    pub ms: u64,
    /// Whether it was won at par, with no hint.
    pub star: bool,
    /// In Guardians, the rules that it was played by, which its code does not say.
    pub rules: Option<Rules>,
}

/// Plays a transcript through the rules. With a `level`, it refuses a transcript of any other, and
/// needs no search unless that is from [`Level::open`]. Without one it solves the board, to work out par afresh.
///
/// ```
/// use warpline::Cancel;
/// use warpline::game::{Game, Level, verify};
///
/// let mut game = Game::new(Level::built_in("torus", 1)?);
/// let strokes = game.search().run().strokes()?;
/// game.frame(&game.samples_for(&strokes, 0), 0)?;
///
/// let transcript = game.transcript().expect("a new round has one");
/// let verified = verify(&transcript, None, &Cancel::default())?;
/// assert!(verified.solved && verified.strokes == verified.par);
/// # Ok::<(), warpline::game::WarplineError>(())
/// ```
pub fn verify(
    transcript: &str,
    level: Option<&Level>,
    cancel: &Cancel,
) -> Result<Verified, WarplineError> {
    let mut round = Round::from_transcript(transcript, level, cancel)?;
    round.prove_now(cancel)?;
    let (tally, ledger, level) = (round.tally(), &round.attempts.ledger, round.level());
    Ok(Verified {
        code: level.code(),
        solved: tally.standing.is_won(),
        strokes: tally.strokes,
        par: level.par(),
        hints: ledger.hints.unwrap_or(0),
        ms: ledger.ms.unwrap_or(0),
        star: tally.standing == Standing::AtPar,
        rules: level.solved().rules(),
    })
}

/// The parts of `text` that are transcripts, or start as one does. One may run on over several lines.
pub fn transcripts_in(text: &str) -> impl Iterator<Item = &str> {
    Transcript::all_in(text).map(|(word, _)| word)
}

impl Round {
    pub fn transcript(&self) -> Option<String> {
        self.attempts.ledger.transcript(&self.level)
    }

    /// The board of the one transcript in `text`. It needs no search.
    pub fn board_of_transcript(text: &str) -> Result<AnyBoard, LevelError> {
        board_of(&only_one_in(text)?)
    }

    /// The round of the one transcript in `text`.
    pub fn from_transcript(
        text: &str,
        level: Option<&Level>,
        cancel: &Cancel,
    ) -> Result<Self, LevelError> {
        let transcript = only_one_in(text)?;
        let level = match level {
            Some(level) if is_of(&transcript, level) => level.clone(),
            Some(_) => return Err(LevelError::Invalid(message!(transcript_other_level))),
            None => Level::solve(board_of(&transcript)?, transcript.rules, Proof::Later, cancel)?,
        };
        let log = MoveLog::of(transcript.moves, level.grid());
        let moves = log.moves().ok_or(LevelError::Invalid(message!(transcript_too_long)))?;
        let mut round = Self::new(level);
        for (number, (ms, made)) in (1..).zip(moves) {
            if cancel.is_cancelled() {
                return Err(LevelError::Cancelled);
            }
            round.attempts.ledger.ms = Some(*ms);
            if !round.repeat(made) {
                return Err(LevelError::Invalid(message!(transcript_broken, number)));
            }
        }
        round.attempts.ledger.ms = Some(transcript.ms);
        // A star that came later would count as the win of whoever was shown the round.
        if round.is_star_waiting() {
            round.prove_now(cancel)?;
        }
        Ok(round)
    }

    fn prove_now(&mut self, cancel: &Cancel) -> Result<(), LevelError> {
        if self.level.is_proof_due() {
            self.take_proof(self.level.prove(cancel)?, &mut Changes::default());
        }
        Ok(())
    }

    /// Whether `later` is known to have had all of this round's moves.
    pub fn leads_to(&self, later: &Self) -> bool {
        let moves = self.attempts.ledger.log.moves().zip(later.attempts.ledger.log.moves());
        moves.is_some_and(|(own, later)| later.starts_with(own))
    }

    /// Counts as many hints as the round that this one replaces has had, since nothing takes one back.
    pub fn keep_hints_of(&mut self, replaced: &Self) {
        let ledger = &replaced.attempts.ledger;
        while self.attempts.ledger.hints < ledger.hints.or(Some(ledger.hinted.into())) {
            self.count_hint(&mut Changes::default());
        }
    }

    /// False if the move breaks the rules.
    fn repeat(&mut self, made: &Move) -> bool {
        let changes = &mut Changes::default();
        let command = match made {
            Move::Stroke(trail) => {
                let is_made = self.attempt_mut().repeat(trail);
                return is_made.then(|| self.settle(Effect::Stroke, changes)).is_some();
            }
            Move::Undo => Command::Undo,
            Move::Redo => Command::Redo,
            // After a win, these would belong to another round.
            _ if self.is_won() => return false,
            Move::Restart => Command::Restart,
            Move::Clear => {
                *self = self.cleared();
                return true;
            }
            Move::Hint => {
                self.count_hint(changes);
                return true;
            }
        };
        let effect = self.command(command, &Style::default(), changes);
        (effect == Effect::HistoryStep).then(|| self.settle(effect, changes)).is_some()
    }
}

fn only_one_in(text: &str) -> Result<Transcript, LevelError> {
    let mut found = Transcript::all_in(text).map(|(_, read)| read);
    match (found.next(), found.next()) {
        (None, _) => Err(LevelError::Invalid(message!(transcript_missing))),
        (Some(read), None) => read.map_err(refusal),
        (Some(_), Some(_)) => Err(LevelError::Invalid(message!(transcript_several))),
    }
}

fn is_of(transcript: &Transcript, level: &Level) -> bool {
    transcript.code == level.code_ref()
        && transcript.rules == level.solved().rules().unwrap_or_default()
}

fn board_of(Transcript { code, .. }: &Transcript) -> Result<AnyBoard, LevelError> {
    match Board::from_code(code) {
        Err(CodeError::OtherPuzzle) => GuardiansBoard::from_code(code).map(AnyBoard::Guardians),
        board => board.map(AnyBoard::Warps),
    }
    .map_err(refusal)
}

fn refusal(error: CodeError) -> LevelError {
    LevelError::Invalid(match error {
        CodeError::Newer => message!(transcript_newer),
        _ => message!(transcript_damaged),
    })
}
