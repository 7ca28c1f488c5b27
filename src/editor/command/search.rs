//! Commands that watch the search and step through it.

use super::{Row, row};
use crate::i18n::msg;
use crate::solve::PruneReason;

/// A command of the search lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "`info` describes each")]
pub enum SearchCommand {
    BestScore,
    Pause,
    Resume,
    FollowLive,
    PlayLane,
    KeepLine,
    StepThrough,
    Back,
    Into,
    Over,
    Out,
    ToWin,
    ToCut(PruneReason),
}

impl SearchCommand {
    pub(super) fn all() -> Vec<Self> {
        use SearchCommand::*;
        let mut all = vec![BestScore, Pause, Resume, FollowLive, PlayLane, KeepLine];
        all.extend([StepThrough, Back, Into, Over, Out, ToWin]);
        all.extend(PruneReason::ALL.iter().copied().map(ToCut));
        all
    }

    pub(super) fn info(self) -> Row {
        match self {
            Self::BestScore => {
                row(msg!("command-best-score"), "Ctrl+F5 Shift+B", msg!("command-best-score.tip"))
            }
            Self::Pause => {
                row(msg!("command-pause-the-search"), "F6", msg!("command-pause-the-search.tip"))
            }
            Self::Resume => row(msg!("command-resume-the-search"), "Shift+F6", None),
            Self::FollowLive => {
                row(msg!("command-follow-live"), "Shift+End", msg!("command-follow-live.tip"))
            }
            Self::PlayLane => row(
                msg!("command-play-the-search-lane"),
                "Shift+Space",
                msg!("command-play-the-search-lane.tip"),
            ),
            Self::KeepLine => {
                row(msg!("command-keep-this-line"), "", msg!("command-keep-this-line.tip"))
            }
            Self::StepThrough => row(
                msg!("command-step-through-the-search"),
                "Ctrl+F7",
                msg!("command-step-through-the-search.tip"),
            ),
            Self::Back => row(msg!("command-step-back"), "Shift+F7", msg!("command-step-back.tip")),
            Self::Into => row(msg!("command-step-into"), "F7", msg!("command-step-into.tip")),
            Self::Over => row(msg!("command-step-over"), "F8", msg!("command-step-over.tip")),
            Self::Out => row(msg!("command-step-out"), "Shift+F8", msg!("command-step-out.tip")),
            Self::ToWin => row(msg!("command-step-to-the-next-win"), "Ctrl+F8", None),
            Self::ToCut(reason) => row(msg!("command-step-to-cut", reason), "", None),
        }
    }
}
