//! The manual's examples work.
//!
//! Each page gets a fresh folder with a copy of `levels/` and the pictures. A `ron` block is a level file;
//! if it starts with a comment such as `// first.ron`, it is saved under that name. In a
//! `console` block, each `$` line that runs `rensa` is run, and must print the lines below it, where
//! `…` stands for any lines. A command with none below it must succeed.

#[path = "cli/program.rs"]
mod program;

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(Path::new(ROOT).join(folder)).expect("a folder of the project");
    entries.map(|entry| entry.expect("a readable folder").path()).filter(|path| path.is_file())
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let paths = [".", "docs", "docs/dev"]
        .into_iter()
        .flat_map(files_in)
        .filter(|it| it.extension().is_some_and(|it| it == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).expect("a page in UTF-8")))
}

/// The language and the text of each fenced block.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

fn check_ron(text: &str, folder: &Path) {
    if let Err(error) = rensa::formats::read(text.as_bytes()) {
        panic!("{error}\n{text}");
    }
    let name = text.lines().next().and_then(|line| line.strip_prefix("// "));
    if let Some(name) = name.filter(|name| name.ends_with(".ron")) {
        fs::write(folder.join(name), text).expect("a scratch file");
    }
}

/// The words of a command line, which may quote them.
fn words(line: &str) -> Vec<&str> {
    let parts = line.split(['\'', '"']).enumerate();
    parts
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

/// Runs a pipeline of `echo` and `rensa`, unless it is some other command or opens the window.
fn run(line: &str, folder: &Path) -> Option<program::Ran> {
    let line = line.split(" # ").next()?;
    let mut last = program::Ran { status: 0, out: String::new(), err: String::new() };
    for stage in line.split(" | ") {
        let (stage, target) =
            stage.split_once(" > ").map_or((stage, None), |(it, to)| (it, Some(to)));
        match words(stage)[..] {
            ["echo", text] => last.out = format!("{text}\n"),
            ["rensa", ref arguments @ ..] if !arguments.first()?.contains(['.', '/']) => {
                last = program::run(&mut program::command(folder, arguments), &last.out);
            }
            _ => {
                assert!(!(line.contains(" | ") && line.contains("rensa ")), "cannot run {line}");
                return None;
            }
        }
        if let Some(name) = target {
            fs::write(folder.join(name.trim()), std::mem::take(&mut last.out))
                .expect("a scratch file");
        }
    }
    Some(last)
}

fn is_shown_by(printed: &[&str], shown: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [gap, rest @ ..] if gap.trim() == "…" => {
            (0..=printed.len()).any(|skip| is_shown_by(&printed[skip..], rest))
        }
        [line, rest @ ..] => printed.first() == Some(line) && is_shown_by(&printed[1..], rest),
    }
}

/// Returns how many commands were run.
fn check_console(text: &str, folder: &Path, page: &Path) -> usize {
    let text = format!("\n{text}");
    let commands = text.split("\n$ ").skip(1).map(|it| it.split_once('\n').unwrap_or((it, "")));
    let check = |(line, shown): (&str, &str)| {
        let ran = run(line, folder)?;
        let printed = ran.err + &ran.out;
        let [printed_lines, shown] =
            [&printed, shown].map(|it| it.trim_end().lines().collect::<Vec<_>>());
        let is_right =
            if shown.is_empty() { ran.status == 0 } else { is_shown_by(&printed_lines, &shown) };
        assert!(
            is_right,
            "{}: `{line}` ends with {} and prints\n{printed}",
            page.display(),
            ran.status
        );
        Some(())
    };
    commands.filter_map(check).count()
}

#[test]
fn level_files_open_and_commands_print_what_is_shown() {
    let (mut files, mut commands) = (0, 0);
    for (path, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["levels", "assets/pictures"] {
            fs::create_dir_all(folder.path().join(name)).unwrap();
            for file in files_in(name) {
                fs::copy(&file, folder.path().join(name).join(file.file_name().unwrap())).unwrap();
            }
        }
        for (language, text) in blocks(&page) {
            match language {
                "ron" => {
                    check_ron(text, folder.path());
                    files += 1;
                }
                "console" => commands += check_console(text, folder.path(), &path),
                _ => {}
            }
        }
    }
    assert!(files > 0 && commands > 0, "found {files} level files and {commands} commands");
}

/// The fragment by which a link reaches a heading on GitHub.
fn anchor(heading: &str) -> String {
    let kept = |letter: &char| letter.is_alphanumeric() || [' ', '-', '_'].contains(letter);
    let text: String = heading.trim_start_matches('#').trim().chars().filter(kept).collect();
    text.to_lowercase().replace(' ', "-")
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    let (mut links, mut broken) = (0, Vec::new());
    for (path, page) in pages() {
        let prose: String = page.split("\n```").step_by(2).collect();
        let targets = [("](", ')'), ("src=\"", '"')].into_iter().flat_map(|(opening, closing)| {
            prose.split(opening).skip(1).filter_map(move |rest| rest.split(closing).next())
        });
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, fragment) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = |text: String| {
                text.lines().any(|line| line.starts_with('#') && anchor(line) == fragment)
            };
            links += 1;
            if !file.exists()
                || !(fragment.is_empty() || fs::read_to_string(file).is_ok_and(has_heading))
            {
                broken.push(format!("{}: {target}", path.display()));
            }
        }
    }
    assert!(links > 0 && broken.is_empty(), "of {links} links, these are broken: {broken:#?}");
}

/// The flags that a text names, each as a whole word.
fn flags_in(text: &str) -> Vec<&str> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
    words.filter(|word| word.starts_with("--") && word.len() > 2).collect()
}

#[test]
fn every_command_and_flag_is_in_the_manual() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/command-line.md")).unwrap();
    let help = program::rensa("--help", "").fine();
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|name| *name != "help").collect();
    assert!(names.contains(&"solve"));
    let shared_rows = page.lines().skip_while(|line| !line.starts_with("| Shared flag"));
    let shared_rows = shared_rows.take_while(|line| !line.is_empty());
    let shared: Vec<_> =
        shared_rows.filter_map(|row| row.split('|').nth(1)).flat_map(flags_in).collect();
    for name in names {
        assert!(page.contains(&format!("rensa {name}")), "{name}");
        let help = program::rensa(&format!("{name} --help"), "").fine();
        let section = page.split("\n## ").find(|section| section.lines().next() == Some(name));
        let documented = flags_in(section.unwrap_or_default());
        let declared = help.lines().map(str::trim).filter(|line| line.starts_with('-'));
        for flag in declared.filter_map(|line| flags_in(line).first().copied()) {
            assert!(
                documented.contains(&flag) || shared.contains(&flag),
                "docs/command-line.md does not give {flag} under \"## {name}\""
            );
        }
    }
}

fn sources(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.with_extension("rs")] };
    let paths = entries.map(|entry| entry.expect("a readable folder").path());
    let rust = paths.filter(|path| path.extension().is_none_or(|extension| extension == "rs"));
    rust.flat_map(|path| sources(&path)).collect()
}

/// The lines of a source file that are not comments.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).expect("a source file");
    text.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The names that follow `prefix`, also inside braces, as in `prefix::{one::A, two}`.
fn names_after(code: &str, prefix: &str) -> Vec<String> {
    let word = |text: &str| {
        text.trim()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap_or_default()
            .to_owned()
    };
    let names = |rest: &str| match rest.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap_or_default().split(',').map(word).collect(),
        None => vec![word(rest)],
    };
    code.split(prefix).skip(1).flat_map(names).collect()
}

#[test]
fn a_module_uses_only_those_above_it_in_the_architecture() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/dev/architecture.md")).unwrap();
    for (folder, prefix) in
        [("src/", "crate::"), ("src/editor/", "crate::editor::"), ("src/ui/", "crate::ui::")]
    {
        let rows = page.lines().skip_while(|line| !line.starts_with(&format!("| `{folder}`")));
        let modules: Vec<_> = rows.skip(2).map_while(|row| row.split('`').nth(1)).collect();
        for path in fs::read_dir(Path::new(ROOT).join(folder)).unwrap() {
            let path = path.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            if ["lib", "main", "mod"].contains(&name) {
                continue;
            }
            let place = modules.iter().position(|&module| module == name).expect(name);
            for file in sources(&path) {
                let mut used = names_after(&code(&file), prefix);
                if file == path || file == path.join("mod.rs") {
                    used.extend(names_after(&code(&file), "super::"));
                }
                let below = used.iter().find(|used| modules[place + 1..].contains(&used.as_str()));
                assert_eq!(below, None, "{} uses a module below it", file.display());
            }
        }
    }
}

#[test]
fn only_the_jobs_of_the_editor_touch_files() {
    let calls = [
        "fs::",
        "File::open",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        ".canonicalize()",
        "formats::write",
        "formats::read_file",
        "formats::read_bytes",
        "formats::read_argument",
    ];
    let src = Path::new(ROOT).join("src");
    for file in ["editor", "ui"].iter().flat_map(|folder| sources(&src.join(folder))) {
        let code = code(&file);
        let found = calls.iter().find(|&call| code.contains(call));
        assert!(found.is_none() || file.starts_with(src.join("editor/io")), "{file:?}: {found:?}");
    }
}
