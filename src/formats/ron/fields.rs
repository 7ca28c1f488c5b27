//! A struct as a list of named values, so that code can go through its fields without naming them.

use super::tokens::tokens;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::Serialize;

/// One field of a struct.
#[derive(PartialEq, Eq)]
pub(super) struct Field {
    pub name: String,
    /// In RON, on one line.
    pub value: String,
}

/// The dialect of level files: `goal: Clear` rather than `goal: Some(Clear)`.
pub(super) fn dialect() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// The fields that a struct of the schema writes, in order.
pub(super) fn fields(value: &impl Serialize) -> Vec<Field> {
    let one_field_a_line = PrettyConfig::new().depth_limit(1).new_line("\n").indentor("");
    let text = dialect().to_string_pretty(value, one_field_a_line).expect("plain data");
    let lines = text.lines().filter_map(|line| line.strip_suffix(',')?.split_once(": "));
    lines.map(|(name, value)| Field { name: name.to_owned(), value: plain_names(value) }).collect()
}

/// `ron` writes a variant named `None` as `r#None`, but reads it without the mark too.
fn plain_names(value: &str) -> String {
    let mut plain = value.to_owned();
    if value.contains("r#") {
        // Measured from the end, the later places stay the same as marks are taken out.
        for mark in tokens(value).filter(|token| token.text == "r#") {
            let end = plain.len() - mark.rest.len();
            plain.replace_range(end - mark.text.len()..end, "");
        }
    }
    plain
}
