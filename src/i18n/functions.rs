//! The functions that a Fluent file may call, for grammar that depends on an argument.

use super::{Vocabulary, capitalised};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

type Function = fn(&[String]) -> Option<String>;

const FUNCTIONS: [(&str, Function); 4] =
    [("CAP", cap), ("SPELT", spelt), ("JOSA", josa), ("GAME", game)];

pub(super) fn add_to(bundle: &mut FluentBundle<FluentResource>) {
    for (name, function) in FUNCTIONS {
        // This fails only for a name that is taken.
        let _ = bundle.add_function(name, move |arguments, _| {
            let texts: Option<Vec<_>> = arguments.iter().map(text_of).collect();
            texts.and_then(|texts| function(&texts)).map_or(FluentValue::Error, FluentValue::from)
        });
    }
}

fn text_of(value: &FluentValue) -> Option<String> {
    match value {
        FluentValue::String(text) => Some(text.to_string()),
        FluentValue::Number(number) => Some(number.as_string().into_owned()),
        _ => None,
    }
}

/// `CAP($colour)`: with its first letter in upper case.
fn cap(arguments: &[String]) -> Option<String> {
    arguments.first().map(|text| capitalised(text))
}

/// `GAME()`: a selector for the words of the game in hand, `[puyo]` or `[other]`.
fn game(_: &[String]) -> Option<String> {
    Some(Vocabulary::current_key().to_owned())
}

/// `SPELT($count)`: the English `three`, but `13`.
fn spelt(arguments: &[String]) -> Option<String> {
    const WORDS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    let number = arguments.first()?;
    let word = number.parse().ok().and_then(|index: usize| WORDS.get(index));
    Some(word.map_or_else(|| number.clone(), |&word| word.to_owned()))
}

/// `JOSA($name, "을", "를")`: a word and its Korean particle, which is the first after a consonant
/// and the second after a vowel. Both are written if the word's sound is not known.
fn josa(arguments: &[String]) -> Option<String> {
    const RIEUL: u32 = 8;
    let [word, closed, open] = arguments else { return None };
    let last = word.chars().rfind(|letter| letter.is_alphanumeric());
    let syllable = match last.and_then(|letter| letter.to_digit(10)) {
        Some(digit) => "영일이삼사오육칠팔구".chars().nth(digit as usize),
        None => last.filter(|letter| ('가'..='힣').contains(letter)),
    };
    // Unicode orders the syllables so that each run of 28 differs only in the final consonant.
    Some(match syllable.map(|syllable| (u32::from(syllable) - u32::from('가')) % 28) {
        None => format!("{word}{closed}({open})"),
        Some(0) => format!("{word}{open}"),
        Some(RIEUL) if closed.starts_with('으') => format!("{word}{open}"),
        Some(_) => format!("{word}{closed}"),
    })
}
