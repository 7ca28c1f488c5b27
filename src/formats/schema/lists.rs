//! Lists and maps that are refused as soon as they pass their limit.

use crate::formats::error::quoted;
use crate::formats::error::refusal;
use crate::i18n::msg;
use crate::level::{MAX_GOALS, MAX_LEVELS, MAX_MOVES};
use crate::rules::{Goal, Move};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

pub(super) fn levels<'de, D: Deserializer<'de>, L: Deserialize<'de>>(
    parser: D,
) -> Result<Vec<L>, D::Error> {
    bounded(parser, MAX_LEVELS, "levels", Ok)
}

pub(super) fn solution<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Move>, D::Error> {
    bounded(parser, MAX_MOVES, "moves", Ok)
}

pub(super) fn more_goals<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Goal>, D::Error> {
    bounded(parser, MAX_GOALS - 1, "more goals", Ok)
}

/// Each step is a string.
pub(super) mod queue {
    use crate::board::MAX_SIDE;
    use crate::formats::error::refusal;
    use crate::i18n::msg;
    use crate::i18n::narrow;
    use crate::level::MAX_STEPS;
    use crate::rules::Step;
    use serde::{Deserializer, Serializer};

    pub fn serialize<S: Serializer>(queue: &[Step], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(queue.iter().map(Step::to_string))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Step>, D::Error> {
        super::bounded(parser, 2 * MAX_STEPS, "pairs and garbage drops", |step: String| {
            if step.split_whitespace().nth(MAX_SIDE + 1).is_some() {
                return Err(refusal(msg!("read-wide-drop", limit = MAX_SIDE)));
            }
            let step: String = step.chars().map(narrow).collect();
            step.parse::<Step>().map_err(refusal)
        })
    }
}

/// A list of at most `max` items, each converted as soon as it is read.
pub(crate) fn bounded<'de, D: Deserializer<'de>, Item: Deserialize<'de>, T>(
    parser: D,
    max: usize,
    noun: &'static str,
    mut convert: impl FnMut(Item) -> Result<T, String>,
) -> Result<Vec<T>, D::Error> {
    struct List<'a, Item, T> {
        max: usize,
        noun: &'static str,
        convert: &'a mut dyn FnMut(Item) -> Result<T, String>,
    }

    impl<'de, Item: Deserialize<'de>, T> Visitor<'de> for List<'_, Item, T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "a list of {}", self.noun)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let Self { max, noun, convert } = self;
            let mut list = Vec::new();
            while let Some(item) = items.next_element()? {
                if list.len() == max {
                    return Err(Error::custom(refusal(msg!("read-long-list", limit = max, noun))));
                }
                list.push(convert(item).map_err(Error::custom)?);
            }
            Ok(list)
        }
    }

    parser.deserialize_seq(List { max, noun, convert: &mut convert })
}

/// A map of at most `max` entries. Serde by itself would let a repeated key replace the first.
pub(super) fn bounded_map<'de, D, K, V>(
    parser: D,
    max: usize,
    noun: &'static str,
) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord + fmt::Display,
    V: Deserialize<'de>,
{
    struct Entries<K, V> {
        max: usize,
        noun: &'static str,
        entry: PhantomData<(K, V)>,
    }

    impl<'de, K: Deserialize<'de> + Ord + fmt::Display, V: Deserialize<'de>> Visitor<'de>
        for Entries<K, V>
    {
        type Value = BTreeMap<K, V>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "{} by name, in braces", self.noun)
        }

        fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
            let Self { max, noun, .. } = self;
            let mut map = BTreeMap::new();
            while let Some(key) = entries.next_key::<K>()? {
                if map.contains_key(&key) {
                    return Err(Error::custom(refusal(msg!(
                        "read-key-repeated",
                        key = quoted(&key.to_string())
                    ))));
                } else if map.len() == max {
                    return Err(Error::custom(refusal(msg!("read-long-list", limit = max, noun))));
                }
                map.insert(key, entries.next_value()?);
            }
            Ok(map)
        }
    }

    parser.deserialize_map(Entries { max, noun, entry: PhantomData })
}
