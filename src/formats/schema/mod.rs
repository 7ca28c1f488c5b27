//! The fields of a level file: the one place that says how a [`Level`] and a [`Pack`] are stored.
//!
//! A new field of either does not compile until it is handled here. Give it
//! `#[serde(default, skip_serializing_if = "is_default")]`, and the rest follows: it is read in any
//! letter case, it is written only when used, `ron/version.rs` gives its version, and every export
//! that drops it says so.
//!
//! Each value is checked while the parser stands on it, so that an error has its place.

mod annotations;
mod casual;
mod game_data;
mod layers;
mod lists;
mod pack;
mod rows;
mod values;

pub(super) use game_data::Letter;
pub(crate) use lists::bounded;
pub(super) use pack::{CheckedPack, PackFields};

use super::error::{level_name, refusal};
use super::text::unstated_size;
use super::{Warning, panel};
use crate::board::{Board, Colour, Layer, Layers, Size};
use crate::i18n::msg;
use crate::level::{Annotation, Level, Mark, Pack, Properties, Variation};
use crate::rules::{Dispenser, Game, Goal, Move, MoveLimit, Step};
use casual::DetailRows;
use layers::{LayerRows, RefillLists};
use rows::Rows;
use serde::{Deserialize, Serialize};
use values::{GameName, Version};

/// A level, with its fields in the order of the file.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub(super) struct LevelFields {
    #[serde(default, skip_serializing, rename = "version")]
    _version: Version,
    #[serde(default, skip_serializing_if = "is_default")]
    id: String,
    #[serde(default, skip_serializing_if = "is_default")]
    title: String,
    #[serde(default, skip_serializing_if = "is_default")]
    author: String,
    #[serde(default, skip_serializing_if = "is_default")]
    notes: String,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "game_data::tags")]
    tags: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(deserialize_with = "game_data::properties")]
    properties: Properties,
    /// Only a level in a pack that states rules may leave them out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<GameName>,
    #[serde(default, skip_serializing_if = "is_default")]
    size: Option<(usize, usize)>,
    #[serde(default, skip_serializing_if = "is_default")]
    goal: Option<Goal>,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "lists::more_goals")]
    more_goals: Vec<Goal>,
    #[serde(default, skip_serializing_if = "is_default")]
    moves: MoveLimit,
    #[serde(default, skip_serializing_if = "is_default")]
    idle_swaps: Option<bool>,
    #[serde(default, skip_serializing_if = "is_default", with = "casual::spawn")]
    spawn: Vec<Colour>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(
        serialize_with = "casual::write_dispensers",
        deserialize_with = "casual::read_dispensers"
    )]
    dispensers: Vec<Dispenser>,
    #[serde(default, skip_serializing_if = "is_default")]
    seed: u32,
    board: Rows,
    #[serde(default, skip_serializing_if = "is_default")]
    specials: DetailRows,
    #[serde(default, skip_serializing_if = "is_default")]
    hits: DetailRows,
    #[serde(default, skip_serializing_if = "is_default")]
    pins: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    ice: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    tiles: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    jam: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    holes: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    spawners: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    dispenser_cells: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    exits: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    portal_entrances: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    portal_exits: LayerRows,
    #[serde(default, skip_serializing_if = "is_default")]
    refill: RefillLists,
    #[serde(default, skip_serializing_if = "is_default", with = "lists::queue")]
    queue: Vec<Step>,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "lists::solution")]
    solution: Vec<Move>,
    #[serde(default, skip_serializing_if = "is_default", with = "annotations::variations")]
    variations: Vec<Variation>,
    #[serde(default, skip_serializing_if = "is_default", with = "annotations")]
    annotations: Vec<Annotation>,
}

impl From<&Level> for LevelFields {
    fn from(level: &Level) -> Self {
        let Level {
            id,
            title,
            author,
            notes,
            tags,
            properties,
            game,
            goal,
            more_goals,
            moves,
            idle_swaps,
            board,
            layers,
            refill,
            spawn,
            dispensers,
            seed,
            queue,
            solution,
            variations,
            annotations,
        } = level.clone();
        let (rows, size) = (Rows::of(&board), board.size());
        let is_size_implied = rows.size().is_some_and(|rows| size == unstated_size(game, rows));
        Self {
            _version: Version,
            id,
            title,
            author,
            notes,
            tags,
            properties,
            rules: Some(game.into()),
            size: (!is_size_implied).then_some((size.width(), size.height())),
            goal,
            more_goals,
            moves,
            idle_swaps: (!idle_swaps).then_some(false),
            spawn,
            dispensers,
            seed,
            board: rows,
            specials: DetailRows::of(&board, true),
            hits: DetailRows::of(&board, false),
            pins: LayerRows::of(&layers, Layer::Pin, size),
            ice: LayerRows::of(&layers, Layer::Ice, size),
            tiles: LayerRows::of(&layers, Layer::Tile, size),
            jam: LayerRows::of(&layers, Layer::Jam, size),
            holes: LayerRows::of(&layers, Layer::Hole, size),
            spawners: LayerRows::of(&layers, Layer::Spawner, size),
            dispenser_cells: LayerRows::of(&layers, Layer::Dispenser, size),
            exits: LayerRows::of(&layers, Layer::Exit, size),
            portal_entrances: LayerRows::of(&layers, Layer::PortalIn, size),
            portal_exits: LayerRows::of(&layers, Layer::PortalOut, size),
            refill: RefillLists::of(&refill, size.width()),
            queue,
            solution,
            variations,
            annotations,
        }
    }
}

impl LevelFields {
    /// A level that states its size even where the rows imply it.
    pub fn in_full(level: &Level) -> Self {
        let size = level.board.size();
        Self { size: Some((size.width(), size.height())), ..level.into() }
    }
}

/// A level that was read, and is within the limits.
#[derive(Deserialize)]
#[serde(try_from = "LevelFields")]
pub(super) struct CheckedLevel {
    level: Level,
    /// A row, from 1 at the top, with a blank that was skipped but may have been meant as a cell.
    doubtful_row: Option<usize>,
}

impl TryFrom<LevelFields> for CheckedLevel {
    type Error = String;

    fn try_from(fields: LevelFields) -> Result<Self, Self::Error> {
        let LevelFields {
            _version,
            id,
            title,
            author,
            notes,
            tags,
            properties,
            rules,
            size,
            goal,
            more_goals,
            moves,
            idle_swaps,
            spawn,
            dispensers,
            seed,
            board: rows,
            specials,
            hits,
            pins,
            ice,
            tiles,
            jam,
            holes,
            spawners,
            dispenser_cells,
            exits,
            portal_entrances,
            portal_exits,
            refill,
            queue,
            solution,
            variations,
            annotations,
        } = fields;
        let game =
            Game::from(rules.ok_or_else(|| refusal(msg!("read-field-missing", field = "rules")))?);
        let size =
            size.map(|(width, height)| Size::new(width, height)).transpose().map_err(refusal)?;
        let mut board = sized_board(rows.board(), size, game)?;
        specials.add_to(&mut board, "specials")?;
        hits.add_to(&mut board, "hits")?;
        let is_expected_width =
            size.or(game.usual_size()).map(Size::width) == Some(board.size().width());
        let doubtful_row = if is_expected_width { None } else { rows.doubtful_row() };
        let idle_swaps = idle_swaps.unwrap_or(true);
        let mut layers = Layers::default();
        let all = [
            pins,
            ice,
            tiles,
            jam,
            holes,
            spawners,
            dispenser_cells,
            exits,
            portal_entrances,
            portal_exits,
        ];
        for (rows, &layer) in all.iter().zip(Layer::ALL) {
            rows.add_to(&mut layers, layer, board.size())?;
        }
        let refill = refill.refill(board.size().width())?;
        let level = Level {
            id,
            title,
            author,
            notes,
            tags,
            properties,
            game,
            goal,
            more_goals,
            moves,
            idle_swaps,
            board,
            layers,
            refill,
            spawn,
            dispensers,
            seed,
            queue,
            solution,
            variations,
            annotations,
        };
        let level = panel::out_of_notes(level);
        level.check_limits().map_err(refusal)?;
        Ok(Self { level, doubtful_row })
    }
}

impl CheckedLevel {
    /// The pack of a file that holds only this level.
    pub fn into_pack(self, warnings: &mut Vec<Warning>) -> Pack {
        self.into_level(0, warnings).into()
    }

    fn into_level(self, index: usize, warnings: &mut Vec<Warning>) -> Level {
        let Level { board, layers, title, annotations, .. } = &self.level;
        let name = || level_name(index, title);
        let mut warn = |warning: Warning| warnings.push(warning.in_level(index));
        if let Some(row) = self.doubtful_row {
            let width = board.size().width();
            warn(Warning::doubt(msg!("read-blank-in-row", name = name(), row, width)));
        }
        let mut cells = annotations.iter().flat_map(|it| &it.marks).flat_map(Mark::cells);
        if let Some(cell) = cells.find(|&pos| !board.size().contains(pos)) {
            warn(Warning::note(msg!("read-mark-off-board", name = name(), cell)));
        }
        if let Some((cell, layer)) = layers.iter().find(|&(pos, layer)| !layer.fits(board, pos)) {
            warn(Warning::note(msg!("read-idle-layer", name = name(), layer = layer.name(), cell)));
        }
        self.level
    }
}

/// The rows at the bottom of a board of the stated size, or else of the size that they imply.
fn sized_board(rows: Option<Board>, size: Option<Size>, game: Game) -> Result<Board, String> {
    match (rows, size) {
        (Some(rows), None) => Ok(rows.resized(unstated_size(game, rows.size()))),
        (Some(rows), Some(size)) => {
            if rows.size().width() != size.width() || rows.size().height() > size.height() {
                return Err(refusal(msg!("read-size-differs", size, rows = rows.size())));
            }
            Ok(rows.resized(size))
        }
        (None, size) => {
            Ok(Board::new(size.or(game.usual_size()).ok_or_else(|| refusal(msg!("read-no-rows")))?))
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
