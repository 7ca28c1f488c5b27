//! A format's name in each language. [`Format::label`] is the English.

use super::Format;
use crate::i18n::{Message, Worded, msg};

impl Worded for Format {
    fn message(&self) -> Message {
        match self {
            Self::Ron => msg!("format-ron"),
            Self::Text => msg!("format-text"),
            Self::Puyo => msg!("format-puyo"),
            Self::Mayan => msg!("format-mayan"),
            Self::VexedIni | Self::VexedVxl | Self::VexedText => {
                msg!("format-vexed", extension = self.extension())
            }
            Self::Panel => msg!("format-panel"),
            Self::Json => msg!("format-json"),
            Self::Tiled => msg!("format-tiled"),
            Self::Csv => msg!("format-csv"),
            Self::Tatham => msg!("format-tatham"),
            Self::Ips => msg!("format-link", site = "IPS"),
            Self::Pon2 => msg!("format-link", site = "Pon! Tsu"),
            Self::Puyop => msg!("format-link", site = "puyop"),
            Self::PuyoNexus => msg!("format-link", site = "Puyo Nexus"),
            Self::Mattulwan => msg!("format-link", site = "Mattulwan"),
            Self::Grimoire => self.label().message(),
        }
    }
}
