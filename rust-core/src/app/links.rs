//! Links that hold a level, a transcript or a progress code.

use crate::game::WarplineError;

const SCHEME: &str = "warpline:";

#[derive(Debug, Default)]
pub(super) struct Links {
    /// A web address of the host's, which a code is put after.
    address: Option<String>,
}

impl Links {
    pub fn new(address: Option<&str>) -> Result<Self, WarplineError> {
        let is_sound = |address: &str| {
            let rest = address.strip_prefix("https://").unwrap_or_default();
            !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_graphic())
        };
        if address.is_some_and(|address| !is_sound(address)) {
            return Err(WarplineError::invalid(
                "the address for links must start with https://, and be ASCII with no spaces",
            ));
        }
        Ok(Self { address: address.map(str::to_owned) })
    }

    /// A code must not run on from a word, so it goes in a fragment unless the address has a place for it.
    pub fn to(&self, code: &str) -> String {
        let start = self.address.as_deref().unwrap_or(SCHEME);
        let gap = if start.ends_with([':', '/', '=', '?', '#']) { "" } else { "#" };
        format!("{start}{gap}{code}")
    }

    pub fn is_ours(&self, link: &str) -> bool {
        let begins =
            |start: &str| link.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
        begins(SCHEME) || begins(&self.to(""))
    }
}
