//! Small sets, kept as the bits of a word.

/// The places of the bits that are set, from the lowest.
#[inline]
pub(super) fn set_bits(bits: impl Into<u64>) -> SetBits {
    SetBits(bits.into())
}

pub(super) struct SetBits(u64);

impl Iterator for SetBits {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros())?;
        self.0 &= self.0 - 1;
        Some(place as usize)
    }
}
