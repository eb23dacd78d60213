//! Storing a struct that gains fields with each version.
//!
//! A format with field names needs only `#[serde(default)]` for that. One without, such as postcard
//! or bincode, would read the new fields from whatever follows the old data.

use core::fmt;

use serde::de::value::U32Deserializer;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::RulesVersion;

/// How many fields each version of a struct has, from version 1. A version only adds fields at the
/// end, and those must have defaults.
#[derive(Clone, Copy)]
pub struct FieldCounts(pub &'static [usize]);

impl FieldCounts {
    /// An unknown version gets them all, and is refused by whoever reads its number.
    pub fn of(self, version: u32) -> usize {
        let known = self.0.iter().zip(1..).find(|&(_, number)| number == version);
        known.map(|(count, _)| count).or(self.0.last()).copied().unwrap_or(1)
    }
}

/// Serializes the first `$count` of a struct's fields. Skipping only those that are switched off
/// would make later ones slide.
#[doc(hidden)]
#[macro_export]
macro_rules! __write_fields {
    ($serializer:expr, $name:literal, $count:expr, $value:expr => $($field:ident)*) => {{
        use serde::ser::SerializeStruct;
        let mut places = 0..$count;
        let mut fields = $serializer.serialize_struct($name, places.len())?;
        $(if places.next().is_some() {
            fields.serialize_field(stringify!($field), &$value.$field)?;
        })*
        fields.end()
    }};
}

/// A config has one stored form, so its version must be the one that its options need.
pub fn check_rules<E: Error>(needed: RulesVersion, stored: RulesVersion) -> Result<(), E> {
    match [needed, stored].map(u32::from) {
        [needed, stored] if needed == stored => Ok(()),
        [needed, stored] => Err(E::custom(format_args!(
            "these options belong to rules version {needed}, not {stored}"
        ))),
    }
}

/// Wraps the deserializer of a struct whose first field is its version, as a `u32`.
pub struct Versioned<T> {
    /// The deserializer; inside this file, also its visitor.
    pub inner: T,
    /// Where to stop.
    pub counts: FieldCounts,
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Versioned<D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        let visitor = Versioned { inner: visitor, counts: self.counts };
        self.inner.deserialize_struct(name, fields, visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Versioned<V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(fields)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rest: A) -> Result<V::Value, A::Error> {
        let version = rest.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let left = self.counts.of(version) - 1;
        self.inner.visit_seq(Fields { version: Some(version), rest, left })
    }
}

/// The version once more, and then the fields that it has.
struct Fields<A> {
    version: Option<u32>,
    rest: A,
    left: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for Fields<A> {
    type Error = A::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, A::Error> {
        if let Some(version) = self.version.take() {
            return seed.deserialize(U32Deserializer::new(version)).map(Some);
        }
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        self.rest.next_element_seed(seed)
    }
}
