//! The sentence for each refusal. Where it can, it says what to do instead.

use crate::editor::command::{
    PackCommand, PlayCommand, SearchCommand, TimelineCommand, ToolCommand, ViewCommand, key_of,
};
use crate::editor::notice::Refusal;
use crate::editor::tools::Tool;
use crate::i18n::{Message, Worded, msg};

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Self::NoLevel => msg!("refusal-no-level"),
            Self::Busy => msg!("refusal-busy"),
            Self::Playing => msg!("refusal-playing", key = key_of(PlayCommand::Toggle)),
            Self::NotPlaying => msg!("refusal-not-playing", key = key_of(PlayCommand::Toggle)),
            Self::FreePlay => msg!("refusal-free-play", key = key_of(PlayCommand::Toggle)),
            Self::NoMoves => msg!("refusal-no-moves"),
            Self::NoPairs => msg!("refusal-no-pairs"),
            Self::NoScore => msg!("refusal-no-score"),
            Self::LineNotKept => msg!("refusal-line-not-kept"),
            Self::NoMoveYet => msg!("refusal-no-move-yet"),
            Self::NoNewSolution => msg!("refusal-no-new-solution"),
            Self::NoNewVariation => msg!("refusal-no-new-variation"),
            Self::NoVariation => msg!("refusal-no-variation"),
            Self::NothingToUndo => msg!("refusal-nothing-to-undo"),
            Self::NothingToRedo => msg!("refusal-nothing-to-redo"),
            Self::NoSelection => {
                msg!("refusal-no-selection", key = key_of(ToolCommand::Use(Tool::Select)))
            }
            Self::SizeLimit => msg!("refusal-size-limit"),
            Self::NoOtherColour => msg!("refusal-no-other-colour"),
            Self::NoPiece => msg!("refusal-no-piece"),
            Self::NotInRefill => msg!("refusal-not-in-refill"),
            Self::NoRoom => msg!("refusal-no-room"),
            Self::NoChange => msg!("refusal-no-change"),
            Self::NothingFloats => msg!("refusal-nothing-floats"),
            Self::LevelOfChance => msg!("sentence", text = msg!("request-chance")),
            Self::ZoomLimit => msg!("refusal-zoom-limit"),
            Self::NotZoomed => msg!("refusal-not-zoomed"),
            Self::SpeedLimit => msg!("refusal-speed-limit"),
            Self::OneTab => msg!("refusal-one-tab"),
            Self::OneLevel => msg!("refusal-one-level", key = key_of(PackCommand::AddAlike)),
            Self::NoRefill => msg!("refusal-no-refill"),
            Self::NoSearchBoards => {
                msg!("refusal-no-search-boards", key = key_of(SearchCommand::StepThrough))
            }
            Self::TwoBoards => msg!("refusal-two-boards", key = key_of(ViewCommand::BothBoards)),
            Self::OneFrame => msg!("refusal-one-frame"),
            Self::NothingToTest => msg!("refusal-nothing-to-test"),
            Self::NotSearching => msg!("refusal-not-searching", key = key_of(TimelineCommand::Run)),
            Self::NotPaused => msg!("refusal-not-paused"),
            Self::NotStepping => {
                msg!("refusal-not-stepping", key = key_of(SearchCommand::StepThrough))
            }
            Self::NothingChosen => msg!("refusal-nothing-chosen"),
            Self::EndOfLane => msg!("refusal-end-of-lane"),
            Self::EndOfPack { forwards: false } => msg!("refusal-first-level"),
            Self::EndOfPack { forwards: true } => msg!("refusal-last-level"),
        }
    }
}
