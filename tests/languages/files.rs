//! The Fluent files and the calls in `src/` agree.

use crate::calls::calls;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use rensa::i18n::{Language, Message};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const FUNCTIONS: [&str; 4] = ["CAP", "SPELT", "JOSA", "GAME"];

type Names = BTreeSet<String>;

/// What a message or an attribute needs.
#[derive(Clone, Default)]
struct Needs {
    file: String,
    /// The variables that it shows.
    shown: Names,
    /// The variables that choose among its forms.
    selectors: Names,
    references: Names,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                match selector {
                    InlineExpression::VariableReference { id } => {
                        self.selectors.insert(id.name.to_owned());
                    }
                    other => self.add_inline(other),
                }
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        use InlineExpression::*;
        match inline {
            StringLiteral { .. } | NumberLiteral { .. } => {}
            VariableReference { id } => _ = self.shown.insert(id.name.to_owned()),
            MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                self.references.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
            }
            TermReference { id, .. } => _ = self.references.insert(format!("-{}", id.name)),
            FunctionReference { id, arguments } => {
                assert!(FUNCTIONS.contains(&id.name), "{}: no function {}", self.file, id.name);
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            Placeable { expression } => self.add_expression(expression),
        }
    }

    fn variables(&self) -> Names {
        &self.shown | &self.selectors
    }
}

/// The messages of one language, by `id`, `id.attribute` or `-term`.
struct Catalogue(BTreeMap<String, Needs>);

impl Catalogue {
    fn read(language: Language) -> Self {
        let mut catalogue = Self(BTreeMap::new());
        let folder = format!("locales/{}", language.code());
        for entry in fs::read_dir(Path::new(crate::ROOT).join(&folder)).expect("a folder") {
            let entry = entry.expect("a readable folder");
            let text = fs::read_to_string(entry.path()).expect("a file in UTF-8");
            catalogue.add_file(&format!("{folder}/{}", entry.file_name().display()), &text);
        }
        catalogue
    }

    fn add_file(&mut self, file: &str, text: &str) {
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
            let before = &text.as_bytes()[..errors[0].pos.start];
            panic!("{file}:{}: {}", before.split(|&byte| byte == b'\n').count(), errors[0])
        });
        let mut add = |id: String, pattern: &Pattern<&str>| {
            let mut needs = Needs { file: file.to_owned(), ..Needs::default() };
            needs.add_pattern(pattern);
            assert!(self.0.insert(id.clone(), needs).is_none(), "{file}: {id} is defined twice");
        };
        for entry in &resource.body {
            match entry {
                Entry::Message(message) => {
                    let name = message.id.name;
                    message.value.iter().for_each(|value| add(name.to_owned(), value));
                    for attribute in &message.attributes {
                        add(format!("{name}.{}", attribute.id.name), &attribute.value);
                    }
                }
                Entry::Term(term) => add(format!("-{}", term.id.name), &term.value),
                _ => {}
            }
        }
    }

    /// What a message needs, with all that it refers to.
    fn needs(&self, id: &str) -> Option<Needs> {
        let mut all = self.0.get(id)?.clone();
        let mut waiting: Vec<_> = all.references.iter().cloned().collect();
        while let Some(reference) = waiting.pop() {
            let is_in_reach = |it: &&Needs| it.file == all.file || it.file.ends_with("/terms.ftl");
            let other = self.0.get(&reference).filter(is_in_reach);
            let other = other.unwrap_or_else(|| panic!("{}: {id} lacks {reference}", all.file));
            all.shown.extend(other.shown.iter().cloned());
            all.selectors.extend(other.selectors.iter().cloned());
            waiting.extend(other.references.difference(&all.references).cloned());
            all.references.extend(other.references.iter().cloned());
        }
        Some(all)
    }
}

fn assert_none(faults: Names) {
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn no_message_is_missing_or_unused() {
    let (calls, mut faults) = (calls(), Names::new());
    assert!(calls.len() > 500);
    for language in Language::ALL {
        let (catalogue, code) = (Catalogue::read(language), language.code());
        let mut used = Names::new();
        for call in &calls {
            match catalogue.needs(&call.id) {
                Some(needs) => used.extend(needs.references.into_iter().chain([call.id.clone()])),
                None => _ = faults.insert(format!("locales/{code} lacks {}", call.id)),
            }
        }
        let unused = catalogue.0.iter().filter(|(id, _)| !used.contains(*id));
        faults.extend(unused.map(|(id, needs)| format!("{}: {id} is not used", needs.file)));
    }
    assert_none(faults);
}

#[test]
fn messages_use_the_variables_that_they_are_given() {
    let (catalogues, mut faults) = (Language::ALL.map(Catalogue::read), Names::new());
    for call in calls() {
        let id = &call.id;
        let all: Vec<_> = catalogues.iter().filter_map(|catalogue| catalogue.needs(id)).collect();
        let shown_in_english = catalogues[0].needs(id).unwrap_or_default().shown;
        for needs in &all {
            let (file, variables) = (&needs.file, needs.variables());
            let unknown = variables.difference(&call.arguments);
            faults.extend(unknown.map(|name| format!("{file}: {id} is given no ${name}")));
            let dropped = shown_in_english.difference(&variables);
            faults.extend(dropped.map(|name| format!("{file}: {id} leaves out ${name}")));
        }
        let is_idle = |name: &&String| all.iter().all(|needs| !needs.variables().contains(*name));
        let idle = call.arguments.iter().filter(is_idle);
        faults.extend(idle.map(|name| format!("{}: {id} has no use for {name}", call.file)));
    }
    assert_none(faults);
}

#[test]
fn every_file_is_built_in() {
    let catalogue = Catalogue::read(Language::English);
    let ids = catalogue.0.into_iter().filter(|(id, _)| !id.starts_with('-'));
    let absent = ids.filter(|(id, _)| Message::new(id.clone().leak(), Vec::new()).english() == *id);
    assert_none(
        absent.map(|(id, needs)| format!("{}: {id} is not built in", needs.file)).collect(),
    );
}
