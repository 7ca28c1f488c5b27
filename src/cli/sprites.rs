//! A pack's sprite sheet, for the commands that draw with it or carry it along.

use super::input::{Levels, file_name};
use super::output::{headed, remark};
use crate::export::{Origin, sheet};
use crate::i18n::msg;
use crate::picture::Look;
use std::path::Path;

#[derive(Clone, Copy, clap::Args)]
pub(super) struct SpriteArgs {
    /// Use the pack's sprite sheet even if it lies outside the pack's folder
    #[arg(long)]
    pub outside_sheet: bool,
}

impl SpriteArgs {
    /// Loads the pack's colours and sprites, and warns of what is missing or left alone.
    pub fn look(self, levels: &Levels) -> Look {
        let (skin, folder, name) = (&levels.pack.skin, folder_of(levels), file_name(&levels.file));
        if let Some(sheet) = &skin.sheet
            && !self.outside_sheet
            && sheet::is_outside(sheet, folder)
        {
            remark(headed(name, msg!("cli-outside-sheet", path = format!("{:?}", sheet.path))));
            return Look::new(skin, None).0;
        }
        let (look, warnings) = Look::load(skin, folder);
        warnings.iter().for_each(|warning| remark(headed(&name, warning)));
        look
    }

    /// The sheet is loaded only if something `is_drawn` with it.
    pub fn origin(self, levels: &Levels, is_drawn: bool) -> Origin {
        Origin {
            folder: folder_of(levels).to_owned(),
            look: if is_drawn { self.look(levels) } else { Look::default() },
            allows_outside_sheet: self.outside_sheet,
        }
    }
}

fn folder_of(Levels { file, .. }: &Levels) -> &Path {
    if file.is_dir() { file } else { file.parent().unwrap_or(Path::new("")) }
}
