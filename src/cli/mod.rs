//! The command line: one file a command, each with its arguments and a `run`.

mod advice;
mod assess;
mod cause;
mod check;
mod convert;
mod generate;
mod hints;
mod in_place;
mod input;
mod interrupt;
mod judge;
mod legend;
mod manual;
mod meter;
mod output;
mod play;
mod queue_hints;
mod render;
mod screenshot;
mod search;
mod simulate;
mod solve;
mod sprites;
mod trace;

use crate::i18n::Language;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use output::{Failure, Status};
use std::path::PathBuf;
use std::process::ExitCode;

const USAGE: &str = "rensa [OPTIONS] [FILE]...\n       rensa [OPTIONS] <COMMAND>";
const AFTER_HELP: &str = "FILE is a path in any supported format, - for standard input, or a share link.\n\
    Exit status: 0 fine, 1 a level is not solved or fails its check, 2 bad input or usage.";

/// Level editor, solver and chain debugger for falling-block puzzles
#[derive(Parser)]
#[command(name = "rensa", version, after_help = AFTER_HELP, override_usage = USAGE)]
#[command(subcommand_precedence_over_arg = true)]
struct Arguments {
    /// Open these in the window, each in a tab
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    language_args: LanguageArgs,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct LanguageArgs {
    /// The language of reports, captions and the window; never of JSON, files or `judge`
    #[arg(long, global = true, value_name = "CODE", ignore_case = true, display_order = 100)]
    #[arg(value_parser = input::choice_parser(&Language::ALL, Language::code))]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Solve each level, ignoring any stored solution
    Solve(solve::Arguments),
    /// Answer a contest's input, read from standard input
    Judge(judge::Arguments),
    /// Print every frame of the stored solution, or else of the solver's, and why it stops
    Trace(trace::Arguments),
    /// Report faults in levels, replay stored solutions, and on request prove each level
    Check(check::Arguments),
    /// Convert to another format, and name what that loses
    Convert(convert::Arguments),
    /// Draw a picture or an animation, by the extension of OUT
    Render(render::Arguments),
    /// List the best one-cell changes, best first
    Hints(hints::Arguments),
    /// Say how many solutions each level has, how hard it is, and whether it repeats another
    Assess(assess::Arguments),
    /// Let a bot play each level many times, and say how often it wins
    Simulate(simulate::Arguments),
    /// Make a pack of new levels
    Generate(generate::Arguments),
    /// Play a pack as its players will, in a window that gives nothing away
    Play(play::Arguments),
    /// Print a completion script for a shell
    Completions(manual::Completions),
    /// Write the manual pages into a folder
    Manual(manual::Pages),
}

/// Runs the program on its own arguments.
pub fn run() -> ExitCode {
    let Arguments { files, language_args: LanguageArgs { lang }, command } = parse();
    if let Some(language) = lang
        && !matches!(command, Some(Command::Judge(_)))
    {
        language.set();
    }
    let result = match command {
        None => open_window(files, lang),
        Some(Command::Solve(arguments)) => arguments.run(),
        Some(Command::Judge(arguments)) => arguments.run(),
        Some(Command::Trace(arguments)) => arguments.run(),
        Some(Command::Check(arguments)) => arguments.run(),
        Some(Command::Convert(arguments)) => arguments.run(),
        Some(Command::Render(arguments)) => arguments.run(),
        Some(Command::Hints(arguments)) => arguments.run(),
        Some(Command::Assess(arguments)) => arguments.run(),
        Some(Command::Simulate(arguments)) => arguments.run(),
        Some(Command::Generate(arguments)) => arguments.run(),
        Some(Command::Play(arguments)) => arguments.run(lang),
        Some(Command::Completions(arguments)) => arguments.run(),
        Some(Command::Manual(arguments)) => arguments.run(),
    };
    let status = result.unwrap_or_else(Failure::report);
    if interrupt::has_happened() { interrupt::EXIT_STATUS.into() } else { status.into() }
}

/// A misspelt command passes for the window's FILE, so its error comes from a parse without that.
fn parse() -> Arguments {
    let misspelt = || {
        let commands =
            Command::augment_subcommands(LanguageArgs::augment_args(clap::Command::new("rensa")));
        commands.try_get_matches().err().filter(|it| it.kind() == ErrorKind::InvalidSubcommand)
    };
    let arguments =
        Arguments::try_parse().unwrap_or_else(|error| misspelt().unwrap_or(error).exit());
    if let [first, _, ..] = &arguments.files[..]
        && first.extension().is_none()
        && !first.exists()
        && let Some(error) = misspelt()
    {
        error.exit();
    }
    if !arguments.files.is_empty() && arguments.command.is_some() {
        let cause = "a command's FILE comes after the command";
        Arguments::command().error(ErrorKind::ArgumentConflict, cause).exit();
    }
    arguments
}

#[cfg(feature = "gui")]
fn open_window(files: Vec<PathBuf>, language: Option<Language>) -> Result<Status, Failure> {
    crate::ui::run(files, language).map(|()| Status::Fine).map_err(Failure::new)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Vec<PathBuf>, _: Option<Language>) -> Result<Status, Failure> {
    Err(Failure::new(crate::msg!("cli-no-window")))
}
