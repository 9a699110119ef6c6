//! What every level code shares: a prefix, bits in Crockford's base 32, and a checksum.
//!
//! Players keep old codes, so nothing about a released version may change. A code's length follows from its
//! bits, which lets it be read out of the middle of a message.

use crc::{CRC_30_CDMA, Crc};

use crate::text::{Message, message};

/// The most bytes that the text of a level code may have. The largest board needs about 50,000.
pub(crate) const MAX_CODE_BYTES: usize = 1 << 16;
/// The same for a progress code.
pub(crate) const MAX_PROGRESS_BYTES: usize = 1 << 18;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SYMBOL_BITS: u32 = 5;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_30_CDMA);
const CHECKSUM_BITS: u32 = 30;

/// Why a text is not a level code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(*self))]
#[non_exhaustive]
#[allow(missing_docs)] // The names and their messages say it.
pub enum CodeError {
    NotACode,
    OtherPuzzle,
    Newer,
    Damaged,
    TooLong,
}

impl From<CodeError> for Message {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::NotACode => message!(bad_not_a_code),
            CodeError::OtherPuzzle => message!(bad_code_puzzle),
            CodeError::Newer => message!(bad_code_newer),
            CodeError::Damaged => message!(bad_code),
            CodeError::TooLong => message!(bad_code_length, limit = MAX_CODE_BYTES),
        }
    }
}

/// What a code holds, as the second letter of its prefix.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum CodeKind {
    Lines = b'L',
    Guardians = b'G',
    Progress = b'P',
    Transcript = b'T',
}

const LEVELS: [CodeKind; 2] = [CodeKind::Lines, CodeKind::Guardians];

impl CodeKind {
    /// Version 2 of a board's code has room for bridges, twists and hexes, and version 3 for numbers.
    /// Version 4 is of a board with no fill rule. Version 2 of progress has room for results.
    fn latest_version(self) -> u8 {
        match self {
            Self::Guardians | Self::Transcript => 1,
            Self::Progress => 2,
            Self::Lines => 4,
        }
    }

    fn most_bytes(self) -> usize {
        if self == Self::Progress { MAX_PROGRESS_BYTES } else { MAX_CODE_BYTES }
    }
}

/// The ways to write a set. A writer takes the shortest.
const NONE: usize = 0;
const ALL: usize = 1;
const BITMAP: usize = 2;
const LIST: usize = 3;

/// The bits that a number in `0..bound` takes.
fn width(bound: usize) -> u32 {
    bound.next_power_of_two().ilog2()
}

fn checksum(kind: CodeKind, version: u8, symbols: &[u8]) -> usize {
    CHECKSUM.checksum(&[&[kind as u8, b'0' + version], symbols].concat()) as usize
}

#[derive(Default)]
pub(crate) struct CodeWriter {
    symbols: Vec<u8>,
    /// The bits of the last symbol that are still free.
    free: u32,
}

impl CodeWriter {
    pub(crate) fn flag(&mut self, flag: bool) {
        if self.free == 0 {
            self.symbols.push(0);
            self.free = SYMBOL_BITS;
        }
        self.free -= 1;
        let last = self.symbols.len() - 1;
        self.symbols[last] |= u8::from(flag) << self.free;
    }

    /// A number in `0..bound`.
    pub(crate) fn number(&mut self, number: usize, bound: usize) {
        (0..width(bound)).rev().for_each(|bit| self.flag(number >> bit & 1 == 1));
    }

    /// A number in `0..bound` that is likely to be in `0..usual`.
    pub(crate) fn usually_below(&mut self, number: usize, usual: usize, bound: usize) {
        self.flag(number >= usual);
        self.number(number, if number >= usual { bound } else { usual });
    }

    /// Any number, in Elias's gamma code: the smaller, the shorter.
    pub(crate) fn count(&mut self, count: u32) {
        let above = u64::from(count) + 1;
        (0..above.ilog2()).for_each(|_| self.flag(false));
        (0..=above.ilog2()).rev().for_each(|bit| self.flag(above >> bit & 1 == 1));
    }

    /// A subset, given as a flag for each candidate. The reader must know how many candidates there are.
    pub(crate) fn set(&mut self, members: impl Iterator<Item = bool>) {
        let members: Vec<bool> = members.collect();
        let listed: Vec<usize> = (0..members.len()).filter(|&at| members[at]).collect();
        let (size, count) = (members.len(), listed.len());
        if count == 0 {
            self.number(NONE, 4);
        } else if count == size {
            self.number(ALL, 4);
        } else if (count + 1) * width(size) as usize >= size {
            self.number(BITMAP, 4);
            members.into_iter().for_each(|member| self.flag(member));
        } else {
            self.number(LIST, 4);
            self.number(count, size);
            listed.into_iter().for_each(|at| self.number(at, size));
        }
    }

    /// The whole of a level's code, so that this one needs no new version when that does.
    pub(crate) fn level_code(&mut self, code: &str) {
        let (letter, version, body_start) = prefix(code).expect("a level's code has a prefix");
        self.flag(letter == CodeKind::Guardians as u8);
        self.count(version.into());
        self.count((code.len() - body_start) as u32);
        let symbol = |mark| ALPHABET.iter().position(|&letter| letter == mark);
        code.bytes()
            .skip(body_start)
            .filter_map(symbol)
            .for_each(|it| self.number(it, ALPHABET.len()));
    }

    pub(crate) fn finish(self, kind: CodeKind) -> String {
        self.finish_as(kind, 1)
    }

    pub(crate) fn finish_as(mut self, kind: CodeKind, version: u8) -> String {
        self.free = 0;
        self.number(checksum(kind, version, &self.symbols), 1 << CHECKSUM_BITS);
        let body = self.symbols.iter().map(|&symbol| ALPHABET[usize::from(symbol)]);
        [b'W', kind as u8, b'0' + version, b'-'].into_iter().chain(body).map(char::from).collect()
    }
}

/// Reads what a [`CodeWriter`] wrote, by the same calls in the same order. `None` means that the
/// code is damaged.
pub(crate) struct CodeReader<'a> {
    pub(crate) version: u8,
    rest: std::str::Chars<'a>,
    symbols: Vec<u8>,
    /// The bits of the last symbol that are still unread.
    unread: u32,
}

/// Whether this is a space, an invisible character or a reply's quotation mark, which chat apps and mail put into long words.
fn is_padding(mark: char) -> bool {
    mark.is_whitespace()
        || matches!(mark, '>' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

impl CodeReader<'_> {
    fn symbol(&mut self) -> Option<u8> {
        let mark = match self.rest.find(|&mark| !is_padding(mark) && !is_dash(mark))? {
            'O' | 'o' => '0',
            'I' | 'i' | 'L' | 'l' => '1',
            mark => mark.to_ascii_uppercase(),
        };
        ALPHABET.iter().position(|&letter| char::from(letter) == mark).map(|at| at as u8)
    }

    pub(crate) fn flag(&mut self) -> Option<bool> {
        if self.unread == 0 {
            let symbol = self.symbol()?;
            self.symbols.push(symbol);
            self.unread = SYMBOL_BITS;
        }
        self.unread -= 1;
        Some(self.symbols.last()? >> self.unread & 1 == 1)
    }

    pub(crate) fn number(&mut self, bound: usize) -> Option<usize> {
        (0..width(bound))
            .try_fold(0, |number, _| Some(number << 1 | usize::from(self.flag()?)))
            .filter(|&number| number < bound)
    }

    pub(crate) fn usually_below(&mut self, usual: usize, bound: usize) -> Option<usize> {
        let bound = if self.flag()? { bound } else { usual };
        self.number(bound)
    }

    pub(crate) fn count(&mut self) -> Option<u32> {
        let mut bits = 0;
        while !self.flag()? {
            bits = Some(bits + 1).filter(|&bits| bits <= u32::BITS)?;
        }
        let above =
            (0..bits).try_fold(1, |number: u64, _| Some(number << 1 | u64::from(self.flag()?)))?;
        u32::try_from(above - 1).ok()
    }

    /// A subset of `candidates`.
    pub(crate) fn set<T: Copy>(&mut self, candidates: impl Iterator<Item = T>) -> Option<Vec<T>> {
        let candidates: Vec<T> = candidates.collect();
        let size = candidates.len();
        match self.number(4)? {
            NONE => Some(Vec::new()),
            ALL => Some(candidates),
            BITMAP => {
                let flags = (0..size).map(|_| self.flag()).collect::<Option<Vec<_>>>()?;
                Some(
                    candidates
                        .into_iter()
                        .zip(flags)
                        .filter_map(|(it, is)| is.then_some(it))
                        .collect(),
                )
            }
            _ => (0..self.number(size)?).map(|_| Some(candidates[self.number(size)?])).collect(),
        }
    }

    pub(crate) fn level_code(&mut self) -> Option<String> {
        let (letter, version) =
            (char::from(LEVELS[usize::from(self.flag()?)] as u8), self.count()?);
        let body =
            (0..self.count()?).map(|_| Some(char::from(ALPHABET[self.number(ALPHABET.len())?])));
        Some(format!("W{letter}{version}-{}", body.collect::<Option<String>>()?))
    }

    fn verify(&mut self, kind: CodeKind) -> Option<()> {
        self.unread = 0;
        let expected = checksum(kind, self.version, &self.symbols);
        (self.number(1 << CHECKSUM_BITS)? == expected).then_some(())
    }
}

/// Reads a level from the bits of a code.
pub(crate) type Decode<T> = fn(&mut CodeReader) -> Option<T>;

/// Whether this is a hyphen, or one of the dashes that autocorrection makes of it.
fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{ff0d}')
}

/// The letter and the version of the prefix that `text` starts with, and the prefix's length.
fn prefix(text: &str) -> Option<(u8, u8, usize)> {
    let start = text.as_bytes().first_chunk::<3>()?.map(|byte| byte.to_ascii_uppercase());
    let [b'W', letter @ b'A'..=b'Z', digit @ b'1'..=b'9'] = start else { return None };
    let dash = text[start.len()..].chars().next().filter(|&mark| is_dash(mark))?;
    Some((letter, digit - b'0', start.len() + dash.len_utf8()))
}

/// Each place in `text` where a word starts as a code does.
pub(crate) fn starts(text: &str) -> impl Iterator<Item = usize> {
    let places = text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'W' | b'w'));
    places.map(|(at, _)| at).filter(|&at| {
        !text[..at].ends_with(|mark: char| mark.is_ascii_alphanumeric())
            && prefix(&text[at..]).is_some()
    })
}

/// Each place in `text` where a word starts as a level code of either puzzle does.
pub(crate) fn level_starts(text: &str) -> impl Iterator<Item = usize> {
    starts(text).filter(|&at| text[at + 1..].starts_with(['L', 'l', 'G', 'g']))
}

/// Reads the code that `text` starts with, and gives the text after it.
pub(crate) fn read_start<T>(
    text: &str,
    kind: CodeKind,
    decode: impl FnOnce(&mut CodeReader) -> Option<T>,
) -> Result<(T, &str), CodeError> {
    let (letter, version, body_start) = prefix(text).ok_or(CodeError::NotACode)?;
    let levels = LEVELS.into_iter().filter(|_| LEVELS.contains(&kind));
    let found = levels.chain([kind]).find(|&it| it as u8 == letter).ok_or(CodeError::NotACode)?;
    if version > found.latest_version() {
        return Err(CodeError::Newer);
    } else if found != kind {
        return Err(CodeError::OtherPuzzle);
    }
    let body = &text[body_start..text.floor_char_boundary(kind.most_bytes())];
    let mut reader = CodeReader { version, rest: body.chars(), symbols: Vec::new(), unread: 0 };
    let level = decode(&mut reader).filter(|_| reader.verify(kind).is_some());
    Ok((level.ok_or(CodeError::Damaged)?, reader.rest.as_str()))
}

/// Reads a text that is one code and nothing else.
pub(crate) fn read<T>(text: &str, kind: CodeKind, decode: Decode<T>) -> Result<T, CodeError> {
    if text.len() > MAX_CODE_BYTES {
        return Err(CodeError::TooLong);
    }
    match read_start(&text.replace(is_padding, ""), kind, decode)? {
        (level, "") => Ok(level),
        _ => Err(CodeError::Damaged),
    }
}
