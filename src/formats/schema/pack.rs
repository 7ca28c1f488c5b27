//! The fields of a pack, and the rules that it can state for its levels.

use super::game_data::{self, Pieces, SheetFields};
use super::values::{GameName, Version};
use super::{CheckedLevel, LevelFields, is_default, lists};
use crate::formats::Warning;
use crate::formats::error::{about, level_name, refusal};
use crate::level::{Level, Pack, Properties};
use crate::rules::Game;
use serde::{Deserialize, Serialize};

/// A pack. Its levels are [`LevelFields`] when it is written and [`PackLevel`]s when it is read.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields, bound(deserialize = "L: Deserialize<'de>"))]
pub(in crate::formats) struct PackFields<L> {
    #[serde(default, skip_serializing, rename = "version")]
    _version: Version,
    #[serde(default, skip_serializing_if = "is_default")]
    title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    author: String,
    #[serde(default, skip_serializing_if = "is_default")]
    notes: String,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "game_data::properties")]
    properties: Properties,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<GameName>,
    #[serde(default, skip_serializing_if = "is_default")]
    sprites: Option<SheetFields>,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "game_data::pieces")]
    pieces: Pieces,
    #[serde(deserialize_with = "lists::levels")]
    levels: Vec<L>,
}

impl PackFields<LevelFields> {
    /// A pack whose levels are spelt by `spell`.
    pub fn with(pack: &Pack, spell: impl Fn(&Level) -> LevelFields) -> Self {
        Self { levels: pack.levels.iter().map(spell).collect(), ..Self::without_levels(pack) }
    }

    pub fn without_levels(pack: &Pack) -> Self {
        let Pack { title, author, notes, properties, game, skin, levels: _ } = pack;
        let (sprites, pieces) = game_data::fields_of(skin);
        Self {
            _version: Version,
            title: title.clone(),
            author: author.clone(),
            notes: notes.clone(),
            properties: properties.clone(),
            rules: game.map(GameName::from),
            sprites,
            pieces,
            levels: Vec::new(),
        }
    }
}

/// A level that was read in a pack.
#[derive(Deserialize)]
#[serde(try_from = "LevelFields")]
enum PackLevel {
    Checked(Box<CheckedLevel>),
    /// It takes the pack's rules, which may stand after it in the file.
    WithoutRules(Box<LevelFields>),
}

impl TryFrom<LevelFields> for PackLevel {
    type Error = String;

    fn try_from(fields: LevelFields) -> Result<Self, Self::Error> {
        Ok(match fields.rules {
            Some(_) => Self::Checked(Box::new(fields.try_into()?)),
            None => Self::WithoutRules(Box::new(fields)),
        })
    }
}

/// A pack that was read, with every level within the limits.
#[derive(Deserialize)]
#[serde(try_from = "PackFields<PackLevel>")]
pub(in crate::formats) struct CheckedPack {
    pack: Pack,
    warnings: Vec<Warning>,
}

impl TryFrom<PackFields<PackLevel>> for CheckedPack {
    type Error = String;

    fn try_from(fields: PackFields<PackLevel>) -> Result<Self, String> {
        let PackFields {
            _version,
            title,
            author,
            notes,
            properties,
            rules,
            sprites,
            pieces,
            levels,
        } = fields;
        let (game, mut warnings) = (rules.map(Game::from), Vec::new());
        let check = |(index, level)| {
            let checked = match level {
                PackLevel::Checked(checked) => *checked,
                PackLevel::WithoutRules(fields) => {
                    let name = level_name(index, &fields.title);
                    let fields = LevelFields { rules: game.map(GameName::from), ..*fields };
                    fields.try_into().map_err(|error: String| refusal(about(name, error)))?
                }
            };
            Ok(checked.into_level(index, &mut warnings))
        };
        let levels = levels.into_iter().enumerate().map(check).collect::<Result<_, String>>()?;
        let skin = game_data::skin_of(sprites, pieces);
        Ok(Self { pack: Pack { title, author, notes, properties, game, skin, levels }, warnings })
    }
}

impl CheckedPack {
    pub fn into_pack(mut self, warnings: &mut Vec<Warning>) -> Pack {
        warnings.append(&mut self.warnings);
        self.pack
    }
}
