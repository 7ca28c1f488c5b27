//! Scenes as image files.
