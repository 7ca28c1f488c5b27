//! The names of undo steps.

use crate::board::Side;
use crate::editor::document::Change;
use crate::i18n::{Message, Worded, display_worded, msg};

display_worded!(Change);

impl Worded for Change {
    fn message(&self) -> Message {
        match self {
            Self::Brush => msg!("change-brush"),
            Self::Erase => msg!("change-erase"),
            Self::Line => msg!("change-line"),
            Self::Rectangle => msg!("change-rectangle"),
            Self::Fill => msg!("change-fill"),
            Self::InsertPiece => msg!("change-insert-piece"),
            Self::RemovePiece => msg!("change-remove-piece"),
            Self::MoveSelection => msg!("change-move-selection"),
            Self::MirrorSelection => msg!("change-mirror-selection"),
            Self::Paste => msg!("change-paste"),
            Self::TakeVariation => msg!("change-take-variation"),
            Self::Repair => msg!("change-repair"),

            Self::Mirror => msg!("change-mirror"),
            Self::Settle => msg!("change-settle"),
            Self::ShiftBoard => msg!("change-shift-board"),
            Self::ShiftColumn => msg!("change-shift-column"),
            Self::Grow(Side::Up) => msg!("change-add-top-row"),
            Self::Grow(Side::Right) => msg!("change-add-right-column"),
            Self::Grow(Side::Down) => msg!("change-add-bottom-row"),
            Self::Grow(Side::Left) => msg!("change-add-left-column"),
            Self::Shrink(Side::Up) => msg!("change-remove-top-row"),
            Self::Shrink(Side::Right) => msg!("change-remove-right-column"),
            Self::Shrink(Side::Down) => msg!("change-remove-bottom-row"),
            Self::Shrink(Side::Left) => msg!("change-remove-left-column"),
            Self::Resize => msg!("change-resize-board"),
            Self::SwapColours => msg!("change-swap-colours"),

            Self::Title => msg!("change-rename-level"),
            Self::Author => msg!("change-author"),
            Self::Notes => msg!("change-notes"),
            Self::Id => msg!("change-id"),
            Self::Tags => msg!("change-tags"),
            Self::Properties => msg!("change-properties"),
            Self::KeepVariation => msg!("change-keep-variation"),
            Self::Variation => msg!("change-variation"),
            Self::RemoveVariation => msg!("change-remove-variation"),
            Self::Marks => msg!("change-marks"),
            Self::Caption => msg!("change-caption"),
            Self::Rules => msg!("change-rules"),
            Self::Goal => msg!("change-goal"),
            Self::MoveLimit => msg!("change-move-limit"),
            Self::IdleSwaps => msg!("change-idle-swaps"),
            Self::Chance => msg!("change-chance"),
            Self::Queue => msg!("change-queue"),
            Self::KeepSolution => msg!("change-keep-solution"),
            Self::RemoveSolution => msg!("change-remove-solution"),
            Self::StoreSolutions => msg!("change-store-solutions"),

            Self::AddLevel => msg!("change-add-level"),
            Self::AddLevels => msg!("change-add-levels"),
            Self::PasteLevels => msg!("change-paste-levels"),
            Self::KeepReplay => msg!("change-keep-replay"),
            Self::PuzzleFromLine => msg!("change-make-a-puzzle"),
            Self::LevelFromFrame => msg!("change-level-from-frame"),
            Self::DuplicateLevel => msg!("change-duplicate-level"),
            Self::DuplicateLevels => msg!("change-duplicate-levels"),
            Self::DeleteLevel => msg!("change-delete-level"),
            Self::DeleteLevels => msg!("change-delete-levels"),
            Self::MoveLevel => msg!("change-move-level"),
            Self::MoveLevels => msg!("change-move-levels"),
            Self::SortByDifficulty => msg!("change-sort-by-difficulty"),

            Self::PackTitle => msg!("change-rename-pack"),
            Self::PackAuthor => msg!("change-pack-author"),
            Self::PackNotes => msg!("change-pack-notes"),
            Self::PackRules => msg!("change-pack-rules"),
            Self::PackProperties => msg!("change-pack-properties"),
            Self::Sprites => msg!("change-pieces"),
            Self::Reload => msg!("change-reload"),
        }
    }
}
