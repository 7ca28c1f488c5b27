//! Reading and writing every format.

#[path = "../support/mod.rs"]
mod support;

mod level_file;
