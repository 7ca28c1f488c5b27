//! News that the window shows for a few seconds.

use super::document::PackIsFull;
use crate::formats::Format;
use crate::i18n::Message;
use crate::level::LimitError;
use crate::level::transform::LevelPart;
use crate::picture::SheetWarning;
use crate::trace::MoveError;

/// Something that happened, or was refused. A `name` is a file's, and a `cause` is an error
/// from the system or the library.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`wording` has the sentence for each")]
pub enum Notice {
    Refused(Refusal),
    PastLimit(LimitError),
    PackIsFull,
    PartsDropped(Vec<LevelPart>),
    MirrorPlaysDifferently { has_pairs: bool },
    NotFromStartBoard,
    NothingToLock,
    NothingToPop,
    SolutionKept,
    SolutionsStored { stored: usize, missing: usize },
    AttemptsAdded { levels: usize, missing: usize },
    Sprites(SheetWarning),

    IllegalMove(MoveError),
    AlreadySolved,
    NoWinFromHere,
    UndecidedFromHere,
    NoSuchSequence,
    NoChainToEndOn,
    ReplayKept,

    Imported { levels: usize, format: Format },
    NothingPasted { cause: Message },
    TabNotRestored { name: String, cause: Message },
    Saved { name: String },
    Reloaded { name: String },
    Merged { name: String },
    CommentsDeleted { count: usize },
    UndidReload { name: String },
    FileUnreadable { name: String, cause: Option<Message> },
    FileDeleted { name: String },
    AutosaveFailed { cause: Message },

    Exported { written: Vec<String>, removed: Vec<String> },
    OtherMaps { count: usize },
    SheetLeftOut { path: String },
    CopiedAs(Format),
    CopiedPuzzle { format: Format, with_answer: bool },
    CopiedPicture,
    PictureFailed { cause: Message },
}

/// Why a command would do nothing now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`wording` has the sentence for each")]
pub enum Refusal {
    NoLevel,
    Busy,
    Playing,
    NotPlaying,
    FreePlay,
    NoMoves,
    NoPairs,
    NoScore,
    LineNotKept,
    NoMoveYet,
    NoNewSolution,
    NoNewVariation,
    NoVariation,
    NothingToUndo,
    NothingToRedo,
    NoSelection,
    SizeLimit,
    NoOtherColour,
    NoPiece,
    NotInRefill,
    NoRoom,
    NoChange,
    NothingFloats,
    LevelOfChance,
    ZoomLimit,
    NotZoomed,
    SpeedLimit,
    OneTab,
    OneLevel,
    NoRefill,
    NoSearchBoards,
    TwoBoards,
    OneFrame,
    NothingToTest,
    NotSearching,
    NotPaused,
    NotStepping,
    NothingChosen,
    EndOfLane,
    EndOfPack { forwards: bool },
}

impl From<PackIsFull> for Notice {
    fn from(_: PackIsFull) -> Self {
        Self::PackIsFull
    }
}
