//! Turns keys, the clipboard and dropped files into actions.

use crate::editor::{
    Action, Command, CursorCommand, EditCommand, Editor, FileAction, FileCommand, Platform,
    PlayCommand, PlaytestAction, ScreenshotAction, ViewCommand,
};
use crate::picture::bitmap::Pixels;
use eframe::egui::{Color32, Context, Event, ImeEvent, Key, KeyboardShortcut, Modifiers, Popup};
use std::sync::{Arc, LazyLock};

static BINDINGS: LazyLock<Vec<(KeyboardShortcut, Command)>> = LazyLock::new(|| {
    Command::all().flat_map(|command| shortcuts(command).map(move |keys| (keys, command))).collect()
});

fn shortcuts(command: Command) -> impl Iterator<Item = KeyboardShortcut> {
    command.keys(Platform::THIS).filter_map(|mut text| {
        let mut modifiers = Modifiers::NONE;
        for (prefix, modifier) in
            [("Ctrl+", Modifiers::COMMAND), ("Alt+", Modifiers::ALT), ("Shift+", Modifiers::SHIFT)]
        {
            if let Some(rest) = text.strip_prefix(prefix) {
                (text, modifiers) = (rest, modifiers | modifier);
            }
        }
        Some(KeyboardShortcut::new(modifiers, Key::from_name(text)?))
    })
}

/// Whether an input method is putting text together.
#[derive(Default)]
pub struct Composition {
    is_under_way: bool,
}

impl Composition {
    /// Takes the keys that belong to the input method out of the input. Some systems pass them on,
    /// and Enter, Esc and F6 to F10 would then end a field or give a command.
    pub fn hold_keys(&mut self, ctx: &Context) {
        self.is_under_way &= ctx.text_edit_focused();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                match event {
                    Event::Ime(ImeEvent::Preedit { text, .. }) => {
                        self.is_under_way = !text.is_empty()
                    }
                    Event::Ime(ImeEvent::Commit(_)) => self.is_under_way = false,
                    _ => {}
                }
                !(self.is_under_way && matches!(event, Event::Key { pressed: true, .. }))
            })
        });
    }
}

/// Who has the first say on a key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Listener {
    Editor,
    /// A control that was reached with Tab.
    Control,
    TextField,
    /// The table of levels, which has its own use for the arrows and Select all.
    Table,
    /// A dialog, a menu or a prompt.
    Overlay,
}

impl Listener {
    fn lets_through(self, keys: KeyboardShortcut, command: Command) -> bool {
        use Key::*;
        let key = keys.logical_key;
        let steers = matches!(key, ArrowUp | ArrowRight | ArrowDown | ArrowLeft | Space | Enter);
        let edits_text = steers || matches!(key, A | C | V | X | Y | Z | Delete | Backspace);
        match self {
            Self::Editor => true,
            Self::Control => !(steers && keys.modifiers.is_none()),
            Self::TextField => (F1..=F12).contains(&key) || keys.modifiers.command && !edits_text,
            Self::Table => match command {
                Command::Cursor(command) => command == CursorCommand::Escape,
                Command::Edit(command) => matches!(command, EditCommand::Undo | EditCommand::Redo),
                Command::File(_) | Command::Pack(_) | Command::View(_) => true,
                Command::Tool(_) | Command::Timeline(_) | Command::Search(_) | Command::Play(_) => {
                    false
                }
            },
            Self::Overlay => matches!(
                command,
                Command::View(ViewCommand::Dialog(_)) | Command::File(FileCommand::Quit)
            ),
        }
    }
}

/// The row of number keys picks colours even where, as on AZERTY, it types signs without Shift.
fn meant_key(logical: Key, physical: Option<Key>, modifiers: Modifiers) -> Key {
    // Some layouts have brackets there, with or without AltGr, and nowhere else.
    let is_bracket = matches!(logical, Key::OpenBracket | Key::CloseBracket);
    match physical {
        Some(digit)
            if (Key::Num0..=Key::Num9).contains(&digit) && !modifiers.shift && !is_bracket =>
        {
            digit
        }
        _ => logical,
    }
}

/// Where a player's command shares its key with another, `prefers` says whether it is meant.
fn command_for(
    key: Key,
    pressed: Modifiers,
    listener: Listener,
    prefers: impl Fn(PlayCommand) -> bool,
) -> Option<Command> {
    // Many layouts need Shift for digits and signs.
    let is_sign = key
        .symbol_or_name()
        .chars()
        .all(|sign| sign.is_ascii_digit() || sign.is_ascii_punctuation());
    let pressed = Modifiers { shift: pressed.shift && !is_sign, ..pressed };
    let found = BINDINGS
        .iter()
        .filter(|(keys, _)| keys.logical_key == key && pressed.matches_exact(keys.modifiers))
        .max_by_key(|(_, command)| match *command {
            Command::Play(command) if prefers(command) => 2,
            Command::Play(_) => 0,
            _ => 1,
        });
    found
        .filter(|&&(keys, command)| listener.lets_through(keys, command))
        .map(|&(_, command)| command)
}

/// Takes the events that are meant for the editor out of the input.
pub fn actions(ctx: &Context, editor: &Editor) -> Vec<Action> {
    // A level that is tried in a dialog takes the player's keys, as a playtest does.
    let trial = editor.pack().gallery.as_ref().and_then(|gallery| gallery.trial.as_ref());
    let playtest = editor.workspace.playtest.as_ref().or(trial);
    let is_covered =
        editor.dialogs.is_waiting() || (editor.dialogs.is_covering() && trial.is_none());
    let listener = if is_covered || Popup::is_any_open(ctx) {
        Listener::Overlay
    } else if ctx.text_edit_focused() {
        Listener::TextField
    } else if editor.view.shows_pack && playtest.is_none() {
        Listener::Table
    } else if ctx.egui_wants_keyboard_input() {
        Listener::Control
    } else {
        Listener::Editor
    };
    let has_clipboard =
        playtest.is_none() && matches!(listener, Listener::Editor | Listener::Control);
    let is_playing = editor.shown().is_some_and(|shown| shown.play.is_some());
    let prefers = |command: PlayCommand| match command {
        _ if playtest.is_some() => true,
        PlayCommand::Turn { .. } => editor.is_enabled(command),
        _ => is_playing,
    };
    let action_for = |command: Command| match (playtest, PlaytestAction::of(command)) {
        // A window that only plays has no editor to go back to.
        (Some(mode), Some(PlaytestAction::Leave)) if mode.tab.is_none() => None,
        (Some(_), action) if command != FileCommand::Quit.into() => action.map(Action::from),
        _ => Some(command.into()),
    };
    let mut actions = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let action = match event {
                &Event::Key { key, physical_key, pressed: true, modifiers, .. } => command_for(
                    meant_key(key, physical_key, modifiers),
                    modifiers,
                    listener,
                    prefers,
                )
                .and_then(action_for),
                Event::Copy if has_clipboard => Some(EditCommand::Copy.into()),
                Event::Cut if has_clipboard => Some(EditCommand::Cut.into()),
                Event::Paste(text) if has_clipboard => Some(FileAction::Paste(text.clone()).into()),
                Event::PasteImage(image) if has_clipboard => {
                    let [width, height] = image.resolution();
                    let rgba =
                        image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
                    Some(ScreenshotAction::Paste(Arc::new(Pixels { width, height, rgba })).into())
                }
                _ => None,
            };
            action.map(|action| actions.push(action)).is_none()
        });
        let mut dropped = std::mem::take(&mut input.raw.dropped_files);
        if playtest.is_some() {
            dropped.clear();
        }
        actions.extend(dropped.iter().map(|file| FileAction::Open(file.path().to_owned()).into()));
    });
    actions
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_parses_and_reaches_its_own_command() {
        for command in Command::all() {
            assert_eq!(shortcuts(command).count(), command.keys(Platform::THIS).count());
            for keys in shortcuts(command) {
                assert_eq!(
                    command_for(keys.logical_key, keys.modifiers, Listener::Editor, |it| {
                        Command::from(it) == command
                    }),
                    Some(command)
                );
            }
        }
    }
}
