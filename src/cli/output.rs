//! Where results, remarks and errors go, and the exit status.

use crate::formats::{Format, write_atomically};
use crate::i18n::{Message, Worded, msg, tr};
use crate::rules::Move;
use serde::{Serialize, Serializer};
use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

/// How a command ends. Of several levels, the worst counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Fine,
    /// A level is not solved, or fails its check.
    Unmet,
    BadInput,
}

impl Status {
    pub fn fine_if(is_fine: bool) -> Self {
        if is_fine { Self::Fine } else { Self::Unmet }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// What stops a command.
pub(super) enum Failure {
    Message(String),
    /// Whoever reads the output has seen enough.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Worded) -> Self {
        Self::Message(message.worded())
    }

    pub fn report(self) -> Status {
        match self {
            Self::ClosedPipe => Status::Fine,
            Self::Message(message) => {
                remark(message);
                Status::BadInput
            }
        }
    }
}

/// An error while printing.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(tr!("cli-no-output", error)),
        }
    }
}

/// "Level 3: solved".
pub(super) fn headed(name: impl Worded, text: impl Worded) -> Message {
    msg!("cli-of", name, text)
}

/// What a format leaves out.
pub(super) fn not_kept(format: Format, losses: &[Message]) -> Message {
    let losses = Message::join(losses, msg!("cli-losses.separator"));
    msg!("cli-losses", format = format.name(), losses)
}

/// Prints a line on standard error. If that is closed, there is nobody left to tell.
pub(super) fn remark(message: impl Worded) {
    let line = format!("rensa: {}\n", printable(&message.worded()));
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Prints one whole result, in colour only where that is wanted.
pub(super) fn print(result: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::new(anstream::stdout().lock());
    result(&mut out)?;
    Ok(out.flush()?)
}

pub(super) fn print_json(object: &impl Serialize) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut json = serde_json::Serializer::with_formatter(&mut out, TerminalSafe);
    object.serialize(&mut json).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Compact JSON that also escapes what a terminal would obey.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        out.write_all(escaped(text, |code| format!("\\u{code:04x}")).as_bytes())
    }
}

/// Writes bytes to a file, or to standard output if there is none or it is `-`.
pub(super) fn save(path: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    match path.filter(|path| *path != "-") {
        Some(path) => write_atomically(path, bytes)
            .map_err(|error| Failure::new(tr!("cli-not-written", path = path.display(), error))),
        None => {
            let mut out = io::stdout().lock();
            let shown = if out.is_terminal() { str::from_utf8(bytes).ok() } else { None };
            let shown = shown.map(|text| escaped(text, |code| format!("\\u{{{code:x}}}")));
            let bytes = shown.as_ref().map_or(bytes, String::as_bytes);
            Ok(out.write_all(bytes).and_then(|()| out.flush())?)
        }
    }
}

/// A user's text on one line, with nothing in it that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || is_layout_control(letter), " ")
}

/// The marks that reorder what follows them, or break the line.
fn is_layout_control(letter: char) -> bool {
    const MARKS: [char; 3] = ['\u{61c}', '\u{200e}', '\u{200f}'];
    MARKS.contains(&letter) || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with the code of each such mark spelt out.
fn escaped(text: &str, spell: fn(u32) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_layout_control(letter) {
            escaped += &spell(letter.into());
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

/// The moves of a line as the level file spells them.
pub(super) fn spelt(line: &[Move]) -> Vec<String> {
    line.iter().map(ToString::to_string).collect()
}

/// A line that is only spelt as it is printed: a list of strings in JSON, and with commas in text.
#[derive(Clone, Copy)]
pub(super) struct Spelt<'a>(pub &'a [Move]);

impl Serialize for Spelt<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(ToString::to_string))
    }
}

impl Display for Spelt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spelt(self.0).join(", "))
    }
}

impl Worded for Spelt<'_> {
    fn message(&self) -> Message {
        Message::verbatim(self)
    }
}
