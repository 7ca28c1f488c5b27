//! Pictures that are written, and pictures that are read.

#[path = "../cli/program.rs"]
mod program;
#[path = "../support/mod.rs"]
mod support;

mod annotations;
mod desktop_games;
mod export;
mod looks;
mod scoring;
mod screenshots;
mod skins;
