//! Turns files and links into packs, and back.
