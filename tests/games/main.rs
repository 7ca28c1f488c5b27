//! The Tsu and Vexed engines, held to the plain rules and to levels with known answers.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod casual;
mod known;
mod mechanics;
mod pairs;
mod planted;
mod playtest;
mod reference;
mod running;
mod simulate;
mod slides;
