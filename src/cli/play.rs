//! `rensa play`.

use super::input::Input;
use super::output::{Failure, Status};
use crate::i18n::{Language, tr};
use crate::play::Playtest;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
}

impl Arguments {
    pub fn run(self, language: Option<Language>) -> Result<Status, Failure> {
        let levels = self.input.open()?;
        let test = Playtest::new(&levels.pack, 0)
            .ok_or_else(|| Failure::new(tr!("cli-nothing-to-play")))?;
        #[cfg(feature = "gui")]
        {
            let look = super::sprites::SpriteArgs { outside_sheet: true }.look(&levels);
            crate::ui::play(test, look, levels.file, language).map_err(Failure::new)?;
            Ok(Status::Fine)
        }
        #[cfg(not(feature = "gui"))]
        {
            drop(test);
            super::open_window(Vec::new(), language)
        }
    }
}
