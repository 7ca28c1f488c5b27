//! Commands about playing a level by hand, and keeping what was played.

use super::{Row, row};
use crate::i18n::msg;

/// A command of play mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "`info` describes each")]
pub enum PlayCommand {
    Toggle,
    Free,
    Turn { clockwise: bool },
    TakeBack,
    Restart,
    Hint,
    SolveFromHere,
    KeepSolution,
    KeepVariation,
    RemoveVariation,
    FrameToLevel,
}

impl PlayCommand {
    pub(super) fn all() -> Vec<Self> {
        use PlayCommand::*;
        let [left, right] = [false, true].map(|clockwise| Turn { clockwise });
        vec![
            Toggle,
            Free,
            left,
            right,
            TakeBack,
            Restart,
            Hint,
            SolveFromHere,
            KeepSolution,
            KeepVariation,
            RemoveVariation,
            FrameToLevel,
        ]
    }

    pub(super) fn info(self) -> Row {
        match self {
            Self::Toggle => row(msg!("command-play-mode"), "P", msg!("command-play-mode.tip")),
            Self::Free => row(msg!("command-free-play"), "Shift+P", msg!("command-free-play.tip")),
            Self::Turn { clockwise: false } => {
                row(msg!("command-turn-the-pair-left"), "Z", msg!("command-turn-the-pair-left.tip"))
            }
            Self::Turn { clockwise: true } => row(
                msg!("command-turn-the-pair-right"),
                "X",
                msg!("command-turn-the-pair-left.tip"),
            ),
            Self::TakeBack => row(msg!("command-take-back"), "Backspace U", None),
            Self::Restart => row(msg!("tester-restart"), "R", None),
            Self::Hint => row(msg!("command-hint"), "H", msg!("command-hint.tip")),
            Self::SolveFromHere => row(msg!("command-solve-from-here"), "Shift+F5", None),
            Self::KeepSolution => row(
                msg!("command-keep-as-the-solution"),
                "K",
                msg!("command-keep-as-the-solution.tip"),
            ),
            Self::KeepVariation => row(
                msg!("command-keep-as-a-variation"),
                "Shift+K",
                msg!("command-keep-as-a-variation.tip"),
            ),
            Self::RemoveVariation => row(msg!("command-remove-the-variation"), "", None),
            Self::FrameToLevel => row(msg!("command-make-this-frame-a-level"), "", None),
        }
    }
}
