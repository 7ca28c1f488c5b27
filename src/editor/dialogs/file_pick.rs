//! A path that the editor is waiting for.

use crate::editor::document::PackId;
use crate::editor::io::Payload;
use std::path::PathBuf;

pub(crate) enum PickPurpose {
    Open,
    OpenFolder,
    OpenAttempts(PackId),
    SpriteSheet(PackId),
    SaveAs(PackId),
    Export(Payload),
}

impl PickPurpose {
    /// How the name has to end, if the file is to be written.
    fn extension(&self) -> Option<&'static str> {
        match self {
            Self::Open | Self::OpenFolder | Self::OpenAttempts(_) | Self::SpriteSheet(_) => None,
            Self::SaveAs(_) => Some("ron"),
            Self::Export(payload) => payload.extension(),
        }
    }
}

/// What the file dialog is to ask.
pub struct FilePick {
    /// The folder to start in.
    pub folder: Option<PathBuf>,
    /// The name to offer, if the file is to be written.
    pub name: Option<String>,
    pub(crate) purpose: PickPurpose,
}

impl FilePick {
    /// Whether it asks for a folder rather than a file.
    pub fn wants_folder(&self) -> bool {
        matches!(self.purpose, PickPurpose::OpenFolder | PickPurpose::Export(_))
            && self.name.is_none()
    }

    /// `stem` may be a title, so what no file name can hold is taken out of it.
    pub(crate) fn new(purpose: PickPurpose, folder: Option<PathBuf>, stem: &str) -> Self {
        let is_forbidden = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
        let stem = stem.replace(is_forbidden, " ");
        let name = purpose.extension().map(|extension| format!("{}.{extension}", stem.trim()));
        Self { folder, name, purpose }
    }
}
