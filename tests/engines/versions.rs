//! The recipe for a mode, followed twice: a config that has gained an option in each of two versions.

use arcade_core::__engine::{FieldCounts, Versioned, write_fields};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const FIELDS: FieldCounts = FieldCounts(&[2, 3, 4]);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(remote = "Self")]
struct Config {
    rules: u32,
    lives: u8,
    #[serde(default)]
    endless: bool,
    #[serde(default)]
    foggy: bool,
}

impl Serialize for Config {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_fields!(serializer, "Config", FIELDS.of(self.rules), self => rules lives endless foggy)
    }
}

impl<'de> Deserialize<'de> for Config {
    fn deserialize<D: Deserializer<'de>>(inner: D) -> Result<Self, D::Error> {
        Self::deserialize(Versioned { inner, counts: FIELDS })
    }
}

#[test]
fn a_third_version_leaves_the_first_two_as_they_were_and_its_options_combine() {
    for (rules, endless, foggy, bytes) in [
        (1, false, false, &[1, 3, 7][..]),
        (2, true, false, &[2, 3, 1, 7]),
        (3, false, true, &[3, 3, 0, 1, 7]),
        (3, true, true, &[3, 3, 1, 1, 7]),
    ] {
        let stored = (Config { rules, lives: 3, endless, foggy }, 7_u8);
        assert_eq!(postcard::to_allocvec(&stored).unwrap(), bytes);
        assert_eq!(postcard::from_bytes(bytes), Ok(stored));
        assert_eq!(ron::from_str(&ron::to_string(&stored).unwrap()), Ok(stored));
    }
}
