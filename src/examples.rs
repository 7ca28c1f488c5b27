//! The level packs that come with the program.
