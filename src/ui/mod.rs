//! The window.

/// Opens the window, on a file if one is given.
pub fn run(_file: Option<std::path::PathBuf>) -> Result<(), String> {
    Err("the window is not built yet".to_owned())
}
