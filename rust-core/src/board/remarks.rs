//! A board in JSON, without the remarks that `warpline generate --json` adds to it.

use serde::de::value::{MapAccessDeserializer, StringDeserializer};
use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::builder::BoardBuilder;

const REMARKS: [&str; 4] = ["seed", "par", "difficulty", "code"];

/// Any other unknown field is still refused, at its place in the file, as `flatten` would not do.
pub(crate) struct Remarked(pub BoardBuilder);

impl<'de> Deserialize<'de> for Remarked {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_map(BoardVisitor).map(Self)
    }
}

struct BoardVisitor;

impl<'de> Visitor<'de> for BoardVisitor {
    type Value = BoardBuilder;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a board")
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<BoardBuilder, A::Error> {
        BoardBuilder::deserialize(MapAccessDeserializer::new(WithoutRemarks(entries)))
    }
}

struct WithoutRemarks<A>(A);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for WithoutRemarks<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.0.next_key::<String>()? {
            if !REMARKS.contains(&key.as_str()) {
                return seed.deserialize(StringDeserializer::new(key)).map(Some);
            }
            self.0.next_value::<IgnoredAny>()?;
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.0.next_value_seed(seed)
    }
}
