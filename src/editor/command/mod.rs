//! Every command, with its name and keys, one file for each group. Menus, buttons, shortcuts, the
//! command palette and the shortcut sheet all read these tables. `dispatch` carries them out.

mod cursor;
mod edit;
mod file;
mod pack;
mod play;
mod search;
mod timeline;
mod tool;
mod view;

pub use cursor::CursorCommand;
pub use edit::EditCommand;
pub use file::FileCommand;
pub use pack::PackCommand;
pub use play::PlayCommand;
pub use search::SearchCommand;
pub use timeline::TimelineCommand;
pub use tool::ToolCommand;
pub use view::ViewCommand;

use crate::board::Side;
use crate::i18n::{Message, Worded, msg};

/// How a command is shown and reached.
#[derive(Clone, Debug)]
pub struct CommandInfo {
    /// Its name, which makes sense without a menu around it.
    pub name: String,
    /// What the name leaves unsaid, or nothing.
    pub tip: String,
}

/// A command's row of its table, in no language yet.
struct Row {
    name: Message,
    /// Split by blanks.
    keys: &'static str,
    tip: Option<Message>,
}

macro_rules! command_groups {
    ($($variant:ident($group:ident) $heading:expr,)*) => {
        /// Something that the designer can ask for by name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Command {
            $(#[doc = stringify!($variant)] $variant($group),)*
        }

        $(impl From<$group> for Command {
            fn from(command: $group) -> Self {
                Self::$variant(command)
            }
        })*

        impl Command {
            /// All commands under their headings.
            pub fn groups() -> Vec<(Message, Vec<Self>)> {
                vec![$(($heading, $group::all().into_iter().map(Self::from).collect()),)*]
            }

            fn row(self) -> Row {
                match self {
                    $(Self::$variant(command) => command.info(),)*
                }
            }
        }
    };
}

command_groups! {
    File(FileCommand) msg!("command-group-file"),
    Edit(EditCommand) msg!("command-group-edit"),
    Tool(ToolCommand) msg!("command-group-tool"),
    Cursor(CursorCommand) msg!("command-group-cursor"),
    Pack(PackCommand) msg!("command-group-pack"),
    Timeline(TimelineCommand) msg!("command-group-timeline"),
    Search(SearchCommand) msg!("command-group-search"),
    Play(PlayCommand) msg!("command-group-play"),
    View(ViewCommand) msg!("command-group-view"),
}

impl Command {
    /// Every command.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::groups().into_iter().flat_map(|(_, commands)| commands)
    }

    /// Its row of its table, in this thread's language.
    pub fn info(self) -> CommandInfo {
        let Row { name, tip, .. } = self.row();
        CommandInfo { name: name.worded(), tip: tip.map(|it| it.worded()).unwrap_or_default() }
    }

    /// Its shortcuts on a platform, such as `Ctrl+Shift+Z` and `Ctrl+Y`. Ctrl is ⌘ on a Mac.
    pub fn keys(self, platform: Platform) -> impl Iterator<Item = &'static str> {
        let is_free = move |keys: &&str| platform != Platform::Mac || !KEYS_OF_MACOS.contains(keys);
        self.row().keys.split_whitespace().filter(is_free)
    }
}

/// A command's first shortcut as this system writes it, or nothing. Messages take it as `$key`.
pub fn key_of(command: impl Into<Command>) -> String {
    let keys = command.into().keys(Platform::THIS).next();
    Platform::THIS.spell(keys.unwrap_or_default())
}

/// VoiceOver, the application switcher and Hide take these first.
const KEYS_OF_MACOS: [&str; 4] = ["Ctrl+F5", "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+H"];

/// The systems differ in which keys are free, and in how keys are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// macOS.
    Mac,
    /// Windows and Linux.
    Other,
}

impl Platform {
    /// The one that Rensa was built for.
    pub const THIS: Self = if cfg!(target_os = "macos") { Self::Mac } else { Self::Other };

    /// Keys from the table of commands, as this system writes them.
    pub fn spell(self, keys: &str) -> String {
        let (modifiers, key) = keys.split_at(keys.rfind('+').map_or(0, |plus| plus + 1));
        let shorter =
            [("Escape", "Esc"), ("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")];
        let key = shorter.iter().find(|it| it.0 == key).map_or(key, |it| it.1);
        let keys = [modifiers, key].concat();
        match self {
            Self::Mac => keys.replace("Ctrl+", "⌘").replace("Alt+", "⌥").replace("Shift+", "⇧"),
            Self::Other => keys,
        }
    }
}

fn row(name: impl Worded, keys: &'static str, tip: impl Into<Option<Message>>) -> Row {
    Row { name: name.message(), keys, tip: tip.into() }
}

/// One of four texts: for up, right, down and left.
fn by_side(side: Side, texts: [&'static str; 4]) -> &'static str {
    texts[side as usize]
}
