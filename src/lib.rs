//! Levels, rules and solvers for falling-block puzzles: Puyo chains, Nazo Puyo, Mayan Puzzle,
//! Vexed, Panel de Pon, SameGame, match-three and rules of your own.
//!
//! ```
//! use rensa::board::Board;
//! use rensa::level::Level;
//! use rensa::rules::Game;
//! use rensa::solve::{Options, solve};
//! use rensa::trace::Trace;
//!
//! let level = Level::new(Game::Mayan, Board::from_rows(["RR.R."])?);
//! let outcome = solve(&level, &Options::default());
//! assert_eq!(outcome.line[0].to_string(), "Left(3, 0)");
//! assert!(Trace::record(&level, &outcome.line)?.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What the manual shows keeps working, or the changelog gives its upgrade step. Hidden modules
//! belong to the `rensa` program and change with it.

pub mod board;
pub mod design;
pub mod formats;
pub mod level;
pub mod rules;
pub mod simulate;
pub mod solve;
pub mod trace;

#[doc(hidden)]
pub mod advise;
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod examples;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod i18n;
#[doc(hidden)]
pub mod picture;
#[doc(hidden)]
pub mod play;
#[doc(hidden)]
pub mod puyo;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;
