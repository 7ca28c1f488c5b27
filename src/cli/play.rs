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
        return crate::ui::play(
            test,
            super::sprites::SpriteArgs { outside_sheet: true }.look(&levels),
            levels.file,
            language,
        )
        .map(|()| Status::Fine)
        .map_err(Failure::new);
        #[cfg(not(feature = "gui"))]
        {
            drop(test);
            super::open_window(Vec::new(), language)
        }
    }
}
