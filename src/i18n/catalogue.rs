//! The embedded Fluent files. Each is parsed when a message is first looked for in it.

use super::{Language, functions};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use std::sync::OnceLock;

type Bundle = FluentBundle<FluentResource>;

/// One file name in `locales/`, in the order of [`Language::ALL`].
struct Topic {
    sources: [&'static str; Language::ALL.len()],
    bundles: [OnceLock<Bundle>; Language::ALL.len()],
}

macro_rules! sources {
    ($name:literal) => {
        [
            include_str!(concat!("../../locales/en/", $name, ".ftl")),
            include_str!(concat!("../../locales/ja/", $name, ".ftl")),
            include_str!(concat!("../../locales/ko/", $name, ".ftl")),
            include_str!(concat!("../../locales/zh/", $name, ".ftl")),
        ]
    };
}

/// The terms that every topic may refer to.
const TERMS: [&str; Language::ALL.len()] = sources!("terms");

macro_rules! topics {
    ($($name:literal,)*) => {
        static TOPICS: [Topic; [$($name),*].len()] = [$(Topic {
            sources: sources!($name),
            bundles: [const { OnceLock::new() }; Language::ALL.len()],
        }),*];
    };
}

// Searched in this order, so a quick command never parses the window's files.
topics! {
    "names",
    "cli",
    "errors",
    "advice",
    "formats",
    "commands",
    "editor",
    "search",
    "pictures",
    // The window.
    "window",
    "window-board",
    "window-inspector",
    "window-rules",
    "window-dialogs",
}

impl Topic {
    fn bundle(&self, language: Language) -> &Bundle {
        self.bundles[language as usize].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            functions::add_to(&mut bundle);
            // A slip costs only the message that it is in, and the tests report it.
            let source = [TERMS, self.sources].map(|sources| sources[language as usize]).concat();
            let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, _)| rest);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

/// The text of `message` or `message.attribute`, in English if the language lacks it.
pub(super) fn format(language: Language, id: &str, arguments: &FluentArgs) -> String {
    let (name, attribute) = id.split_once('.').map_or((id, None), |(it, rest)| (it, Some(rest)));
    let in_language = |language| {
        let mut bundles = TOPICS.iter().map(|topic| topic.bundle(language));
        let (bundle, message) = bundles.find_map(|it| Some((it, it.get_message(name)?)))?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    };
    let text = in_language(language).or_else(|| in_language(Language::English));
    text.unwrap_or_else(|| id.to_owned())
}
