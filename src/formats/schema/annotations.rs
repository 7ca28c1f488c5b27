//! Annotations and variations, as a level file spells them.

use super::{is_default, lists};
use crate::board::{Piece, Pos};
use crate::formats::error::refusal;
use crate::i18n::msg;
use crate::level::{
    Annotation, MAX_ANNOTATIONS, MAX_MARKS, MAX_VARIATIONS, Mark, Moment, Variation,
};
use crate::rules::Move;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Annotation", deny_unknown_fields)]
struct AnnotationFields {
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "lists::solution")]
    after: Vec<Move>,
    #[serde(default, skip_serializing_if = "is_default")]
    frame: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    caption: String,
    #[serde(default, skip_serializing_if = "is_default", with = "marks")]
    marks: Vec<Mark>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Mark")]
enum MarkFields {
    Arrow(usize, usize, usize, usize),
    Ring(usize, usize),
    Label(usize, usize, String),
    /// The piece is its letter on a board.
    Ghost(usize, usize, String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Variation", deny_unknown_fields)]
struct VariationFields {
    #[serde(default)]
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    comment: String,
    #[serde(deserialize_with = "lists::solution")]
    line: Vec<Move>,
}

pub(super) fn serialize<S: Serializer>(list: &[Annotation], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(list.iter().cloned().map(|Annotation { at, caption, marks }| {
        AnnotationFields { after: at.after, frame: at.frame, caption, marks }
    }))
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(
    parser: D,
) -> Result<Vec<Annotation>, D::Error> {
    lists::bounded(parser, MAX_ANNOTATIONS, "annotations", |fields| {
        let AnnotationFields { after, frame, caption, marks } = fields;
        Ok(Annotation { at: Moment { after, frame }, caption, marks })
    })
}

mod marks {
    use super::*;

    pub fn serialize<S: Serializer>(list: &[Mark], out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(list.iter().map(|mark| match mark {
            Mark::Arrow(from, to) => MarkFields::Arrow(from.x, from.y, to.x, to.y),
            Mark::Ring(pos) => MarkFields::Ring(pos.x, pos.y),
            Mark::Label(pos, text) => MarkFields::Label(pos.x, pos.y, text.clone()),
            Mark::Ghost(pos, piece) => MarkFields::Ghost(pos.x, pos.y, piece.letter().to_string()),
        }))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Mark>, D::Error> {
        lists::bounded(parser, MAX_MARKS, "marks", |fields| match fields {
            MarkFields::Arrow(x, y, to_x, to_y) => {
                Ok(Mark::Arrow(Pos::new(x, y), Pos::new(to_x, to_y)))
            }
            MarkFields::Ring(x, y) => Ok(Mark::Ring(Pos::new(x, y))),
            MarkFields::Label(x, y, text) => Ok(Mark::Label(Pos::new(x, y), text)),
            MarkFields::Ghost(x, y, letter) => {
                let piece = letter.trim().parse().ok().and_then(Piece::from_symbol);
                let piece = piece.ok_or_else(|| refusal(msg!("read-ghost")))?;
                Ok(Mark::Ghost(Pos::new(x, y), piece))
            }
        })
    }
}

pub(super) mod variations {
    use super::*;

    pub fn serialize<S: Serializer>(list: &[Variation], out: S) -> Result<S::Ok, S::Error> {
        let fields = |Variation { name, comment, line }| VariationFields { name, comment, line };
        out.collect_seq(list.iter().cloned().map(fields))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<Variation>, D::Error> {
        lists::bounded(parser, MAX_VARIATIONS, "variations", |fields| {
            let VariationFields { name, comment, line } = fields;
            Ok(Variation { name, comment, line })
        })
    }
}
