//! The command line, through the real program.

#[path = "../support/data.rs"]
mod data;

mod advice;
mod cause;
mod check;
mod convert;
mod engines;
mod layouts;
mod limits;
mod program;
mod puyo;
mod saving;
mod search;
mod simulate;
mod solve;
mod trace;
mod usage;

/// Six links; ten with the blue at 0, 3 painted yellow.
const SIX_LINKS: &str = "..G.B./..RGG./..GBR./..RYY./G.BRG./RGRYR./BGRBGY/RRYGGB/RYGBGB/YGGRRB";

/// One level that can be won, and one that cannot.
const PACK: &str = r#"Pack(levels: [
    Level(title: "Gap", rules: Mayan, moves: Exactly(2), board: ["RR.R."]),
    Level(title: "Two\u{1b}[31m", rules: Mayan, moves: Exactly(1), board: ["R.R.."]),
])"#;
