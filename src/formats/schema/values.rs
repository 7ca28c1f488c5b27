//! The version and the rules, as a level file spells them.

use super::is_default;
use crate::formats::error::refusal;
use crate::i18n::msg;
use crate::rules::{Game, Matching, MoveKind, Opening, Rules, Scoring};
use serde::{Deserialize, Serialize};

/// The newest version of the level file.
pub(in crate::formats) const MAX_VERSION: u64 = 3;

/// A version that this program reads. Which one it is changes nothing, as fields are only added.
#[derive(Default, Deserialize)]
#[serde(try_from = "u64")]
pub(super) struct Version;

impl TryFrom<u64> for Version {
    type Error = String;

    fn try_from(version: u64) -> Result<Self, String> {
        match version {
            0 => Err(refusal(msg!("read-version-zero"))),
            1..=MAX_VERSION => Ok(Self),
            _ => Err(refusal(msg!("read-version-newer", version, newest = MAX_VERSION))),
        }
    }
}

/// A [`Game`], of whose custom rules some may be left out.
#[derive(Serialize, Deserialize)]
#[serde(rename = "rules", deny_unknown_fields)]
pub(in crate::formats) enum GameName {
    Puyo,
    Mayan,
    Tsu,
    Vexed,
    Panel,
    SameGame,
    Match3,
    Casual,
    Custom {
        matching: Matching,
        moves: MoveKind,
        opening: Option<Opening>,
        #[serde(default)]
        hidden_rows: usize,
        scoring: Option<Scoring>,
        #[serde(default, skip_serializing_if = "is_default")]
        diagonals: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        matches_wait: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        must_match: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        columns_close: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        specials: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        sliding: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        shuffles: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        solid_holes: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        endless: bool,
    },
}

impl From<GameName> for Game {
    fn from(name: GameName) -> Self {
        match name {
            GameName::Puyo => Self::Puyo,
            GameName::Mayan => Self::Mayan,
            GameName::Tsu => Self::Tsu,
            GameName::Vexed => Self::Vexed,
            GameName::Panel => Self::Panel,
            GameName::SameGame => Self::SameGame,
            GameName::Match3 => Self::Match3,
            GameName::Casual => Self::Casual,
            GameName::Custom {
                matching,
                moves,
                opening,
                hidden_rows,
                scoring,
                diagonals,
                matches_wait,
                must_match,
                columns_close,
                specials,
                sliding,
                shuffles,
                solid_holes,
                endless,
            } => {
                let opening = opening.unwrap_or(Opening::Fall);
                let scoring = scoring.unwrap_or(Scoring::None);
                Self::Custom(Rules {
                    matching,
                    moves,
                    opening,
                    hidden_rows,
                    scoring,
                    diagonals,
                    matches_wait,
                    must_match,
                    columns_close,
                    specials,
                    sliding,
                    shuffles,
                    solid_holes,
                    endless,
                })
            }
        }
    }
}

impl From<Game> for GameName {
    fn from(game: Game) -> Self {
        match game {
            Game::Puyo => Self::Puyo,
            Game::Mayan => Self::Mayan,
            Game::Tsu => Self::Tsu,
            Game::Vexed => Self::Vexed,
            Game::Panel => Self::Panel,
            Game::SameGame => Self::SameGame,
            Game::Match3 => Self::Match3,
            Game::Casual => Self::Casual,
            Game::Custom(Rules {
                matching,
                moves,
                opening,
                hidden_rows,
                scoring,
                diagonals,
                matches_wait,
                must_match,
                columns_close,
                specials,
                sliding,
                shuffles,
                solid_holes,
                endless,
            }) => {
                let (opening, scoring) = (Some(opening), Some(scoring));
                Self::Custom {
                    matching,
                    moves,
                    opening,
                    hidden_rows,
                    scoring,
                    diagonals,
                    matches_wait,
                    must_match,
                    columns_close,
                    specials,
                    sliding,
                    shuffles,
                    solid_holes,
                    endless,
                }
            }
        }
    }
}
