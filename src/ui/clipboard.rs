//! Pastes what egui's own clipboard cannot: copied files, and large pictures on X11.

use crate::editor::{Action, FileAction};
use eframe::egui::{Context, Event, Key, RawInput, ViewportCommand};
use std::sync::mpsc::{self, Receiver};

#[derive(Default)]
pub struct Clipboard {
    /// Without this, as in tests, every paste is left to egui.
    uses_system: bool,
    pending: Option<Receiver<Vec<Action>>>,
}

impl Clipboard {
    pub fn of_system() -> Self {
        Self { uses_system: true, pending: None }
    }

    /// Stands in for eframe's clipboard shortcuts, which would paste before we could.
    pub fn take_keys(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.retain_mut(|event| {
            let &mut Event::Key { key, pressed: true, modifiers, .. } = event else { return true };
            let is_pressed = |own: Key, letter: Key, with: bool, old: Key| {
                key == own
                    || modifiers.command_only() && key == letter
                    || cfg!(windows) && with && key == old
            };
            if is_pressed(Key::Cut, Key::X, modifiers.shift, Key::Delete) {
                *event = Event::Cut;
            } else if is_pressed(Key::Copy, Key::C, modifiers.ctrl, Key::Insert) {
                *event = Event::Copy;
            } else if is_pressed(Key::Paste, Key::V, modifiers.shift, Key::Insert) {
                self.paste(ctx);
                return false;
            }
            true
        });
    }

    /// Reads the clipboard on another thread, since its owner may be slow.
    pub fn paste(&mut self, ctx: &Context) {
        if !self.uses_system || ctx.text_edit_focused() {
            return ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        } else if self.pending.is_some() {
            return;
        }
        let ((sender, receiver), ctx) = (mpsc::channel(), ctx.clone());
        self.pending = Some(receiver);
        std::thread::spawn(move || {
            // Nobody listens once the window has closed.
            let _ = sender.send(picture().or_else(files).unwrap_or_default());
            ctx.request_repaint();
        });
    }

    /// What was pasted. Text and other pictures arrive later, as egui's events. While the editor
    /// `is_covered` by a dialog or a playtest, nothing is pasted.
    pub fn actions(&mut self, ctx: &Context, is_covered: bool) -> Vec<Action> {
        let actions = match self.pending.as_ref().map(Receiver::try_recv) {
            None | Some(Err(mpsc::TryRecvError::Empty)) => return Vec::new(),
            Some(received) => received.unwrap_or_default(),
        };
        self.pending = None;
        if actions.is_empty() {
            ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if is_covered { Vec::new() } else { actions }
    }
}

fn files() -> Option<Vec<Action>> {
    let paths = arboard::Clipboard::new().ok()?.get().file_list().ok()?;
    Some(paths.into_iter().map(|path| FileAction::Open(path).into()).collect())
}

/// X11 sends a large selection in segments. egui gives up if one takes over 10 ms, and asks for
/// text first, which stalls an owner that answers every request with its picture.
#[cfg(target_os = "linux")]
fn picture() -> Option<Vec<Action>> {
    use crate::editor::ScreenshotAction;
    use crate::picture::bitmap::Pixels;
    use std::time::Duration;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

    if std::env::var_os("WAYLAND_DISPLAY").is_some() {
        return None;
    }
    let clipboard = x11_clipboard::Clipboard::new().ok()?;
    let x11_clipboard::Context { connection, window, atoms, .. } = &clipboard.getter;
    let load = |target, seconds| {
        clipboard.load(atoms.clipboard, target, atoms.property, Duration::from_secs(seconds))
    };
    // The list of targets is of another type than `load` expects, so it stays in the property.
    let _ = load(atoms.targets, 1);
    let reply = connection.get_property(true, *window, atoms.property, AtomEnum::ATOM, 0, 1024);
    let targets: Vec<_> = reply.ok()?.reply().ok()?.value32()?.collect();
    if targets.contains(&atoms.utf8_string) {
        return None;
    }
    let kinds = ["image/png", "image/jpeg", "image/webp", "image/bmp", "image/gif"];
    let mut kinds = kinds.into_iter().filter_map(|kind| clipboard.getter.get_atom(kind).ok());
    let bytes = load(kinds.find(|kind| targets.contains(kind))?, 30).ok()?;
    Some(vec![ScreenshotAction::Paste(Pixels::decode(&bytes).ok()?.into()).into()])
}

#[cfg(not(target_os = "linux"))]
fn picture() -> Option<Vec<Action>> {
    None
}
