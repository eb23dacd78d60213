use core::fmt;

use crate::Direction;

/// The snake behind its head: the direction from each segment to the next, toward the tail.
///
/// It collects from an iterator of directions. One that is too long for the board is refused by
/// [`State::restore`](crate::State::restore).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Body {
    /// Two bits a link, the head's lowest. Bits past `len` are 0.
    links: u128,
    len: u8,
}

impl Body {
    /// One more link than fits on the board, so that a body that is too long stays too long.
    const CAPACITY: usize = 64;

    /// The directions, from the head to the tail.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Direction> + use<> {
        let body = *self;
        (0..self.len).map(move |index| body.link(index))
    }

    fn link(&self, index: u8) -> Direction {
        Direction::from_index((self.links >> (2 * index)) as usize)
    }

    #[inline]
    pub(crate) fn push_front(&mut self, link: Direction) {
        self.links = self.links << 2 | link as u128;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn pop_back(&mut self) -> Direction {
        self.len -= 1;
        let link = self.link(self.len);
        self.links &= !(3 << (2 * self.len));
        link
    }
}

impl FromIterator<Direction> for Body {
    fn from_iter<I: IntoIterator<Item = Direction>>(links: I) -> Self {
        links.into_iter().take(Self::CAPACITY).fold(Self::default(), |body, link| Self {
            links: body.links | (link as u128) << (2 * body.len),
            len: body.len + 1,
        })
    }
}

impl fmt::Debug for Body {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::de::{Error, SeqAccess, Visitor};

    use super::{Body, fmt};

    impl serde::Serialize for Body {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(self.iter())
        }
    }

    impl<'de> serde::Deserialize<'de> for Body {
        fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_seq(Links)
        }
    }

    struct Links;

    impl<'de> Visitor<'de> for Links {
        type Value = Body;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of directions")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Body, A::Error> {
            let links = core::iter::from_fn(|| list.next_element().transpose());
            let body = links.collect::<Result<Body, _>>()?;
            if body.iter().len() == Body::CAPACITY {
                return Err(Error::custom("the snake is longer than the board has tiles"));
            }
            Ok(body)
        }
    }
}
