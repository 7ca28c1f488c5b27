//! `rensa render`.

use super::input::{Input, Levels};
use super::meter::Meter;
use super::output::{Failure, Status, remark, save};
use super::search::{self, Limits, Source};
use super::sprites::SpriteArgs;
use crate::export::Answers;
use crate::i18n::{Language, msg, tr};
use crate::picture::export::{Kind, Options, SCALES, Subject, drawn_run, export, web_page};
use crate::picture::{Look, Palette};
use crate::solve::Verdict;
use crate::trace::Trace;
use clap::ValueEnum;
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The picture: .png or .svg of a frame, .gif of the whole line, or .html with a scrubber
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw this frame of the line: a number as `rensa trace` counts them, or "last"
    #[arg(long, value_name = "N", value_parser = frame)]
    frame: Option<FrameChoice>,
    /// Draw every frame of the line side by side
    #[arg(long, conflicts_with = "frame")]
    sheet: bool,
    /// 1 gives cells of 32 pixels
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = scale)]
    scale: f32,
    /// The colours of the background
    #[arg(long, default_value = "dark", ignore_case = true)]
    theme: Theme,
    /// Draw plain squares, rather than blobs or gems
    #[arg(long)]
    plain: bool,
    /// Show on each piece the link, or the move, that clears it
    #[arg(long)]
    numbers: bool,
    /// Leave the background transparent
    #[arg(long)]
    clear: bool,
    /// Draw the board alone, with no title, goal or queue
    #[arg(long)]
    bare: bool,
    /// Leave out the empty rows at the top
    #[arg(long)]
    trim: bool,
    /// Draw the moves that are still to come as numbered arrows, or as ghost pairs
    #[arg(long)]
    arrows: bool,
    /// Leave out all that may tell the answer: lines, marks, captions and notes
    #[arg(long, conflicts_with = "arrows")]
    no_solution: bool,
    #[command(flatten)]
    sprites: SpriteArgs,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy)]
enum FrameChoice {
    Number(usize),
    Last,
}

#[derive(Clone, Copy, ValueEnum)]
enum Theme {
    Dark,
    Light,
}

fn frame(text: &str) -> Result<FrameChoice, &'static str> {
    let last = text.eq_ignore_ascii_case("last").then_some(FrameChoice::Last);
    last.or(text.parse().ok().map(FrameChoice::Number))
        .ok_or("expected a number from 0, or \"last\"")
}

fn scale(text: &str) -> Result<f32, String> {
    let scale = text.parse().ok().filter(|scale| SCALES.contains(scale));
    scale.ok_or_else(|| format!("expected a number from {} to {}", SCALES.start(), SCALES.end()))
}

impl Arguments {
    pub fn run(self) -> Result<Status, Failure> {
        let extension = self.output.extension().unwrap_or_default();
        if extension.eq_ignore_ascii_case("html") {
            return self.render_page();
        }
        let kind =
            Kind::ALL.into_iter().find(|kind| extension.eq_ignore_ascii_case(kind.extension()));
        let kind = kind.ok_or_else(|| Failure::new(msg!("cli-render-extension")))?;
        if kind == Kind::Gif && self.sheet {
            return Err(Failure::new(msg!("cli-render-sheet")));
        }
        let levels = self.open()?;
        match &levels.pack.levels[..] {
            [_] => self.render_level(&levels, kind),
            _ if self.frame.is_some() => Err(Failure::new(msg!("cli-render-frame"))),
            all => self
                .render(Subject::Pack(all), kind, &self.sprites.look(&levels))
                .map(|()| Status::Fine),
        }
    }

    fn open(&self) -> Result<Levels, Failure> {
        let mut levels = self.input.open()?;
        if self.no_solution {
            Answers::Omit.apply(&mut levels.pack);
        }
        Ok(levels)
    }

    fn render_level(&self, levels: &Levels, kind: Kind) -> Result<Status, Failure> {
        levels.each(|name, level| {
            let is_whole_line = self.sheet || (kind == Kind::Gif && self.frame.is_none());
            let is_past_start = !matches!(self.frame, None | Some(FrameChoice::Number(0)));
            let (mut line, mut status) = (Vec::new(), Status::Fine);
            let needs_line = is_whole_line || is_past_start || self.numbers || self.arrows;
            if needs_line && !self.no_solution {
                let source;
                (line, source) = search::line(name, level, &self.limits);
                if let Source::Solver(verdict @ (Verdict::Unsolvable | Verdict::Unknown)) = source {
                    remark(msg!("cli-render-closest", name, verdict = verdict.name()));
                    status = Status::Unmet;
                }
            }
            let (trace, refused) = Trace::record_playable(level, &line);
            if let Some(error) = refused {
                remark(msg!("cli-render-stops", name, error));
                (line, status) = (trace.line(), Status::Unmet);
            }
            let subject = match self.frame {
                None if is_whole_line => Subject::Line(level, &line),
                None => Subject::Frame(level, &line, 0),
                Some(FrameChoice::Number(index)) => Subject::Frame(level, &line, index),
                Some(FrameChoice::Last) => {
                    let run = drawn_run(level, &line, None).map_err(Failure::new)?;
                    Subject::Frame(level, &line, run.frames().len() - 1)
                }
            };
            self.render(subject, kind, &self.sprites.look(levels)).map(|()| status)
        })
    }

    fn render(&self, subject: Subject<'_>, kind: Kind, look: &Look) -> Result<(), Failure> {
        let bytes = export(subject, kind, &self.options(look), progress());
        let bytes = bytes.map_err(Failure::new)?;
        if kind != Kind::Svg
            && !self.bare
            && let Some(letter) = subject.letter_with_no_font()
        {
            remark(msg!("cli-render-no-letter", code = format!("U+{:04X}", u32::from(letter))));
        }
        save(Some(&self.output), &bytes)
    }

    fn render_page(&self) -> Result<Status, Failure> {
        if self.sheet || self.frame.is_some() {
            return Err(Failure::new(msg!("cli-render-page")));
        }
        let mut levels = self.open()?;
        let status = if self.no_solution {
            Status::Fine
        } else {
            search::fill_solutions(&mut levels, &self.limits)
        };
        let page = web_page(&levels.pack, &self.options(&self.sprites.look(&levels)), progress());
        save(Some(&self.output), page.map_err(Failure::new)?.as_bytes()).map(|()| status)
    }

    fn options(&self, look: &Look) -> Options {
        let palette = match self.theme {
            Theme::Dark => Palette::DARK,
            Theme::Light => Palette::LIGHT,
        };
        let Self { scale, numbers, clear, bare, trim, arrows, .. } = *self;
        Options {
            scale,
            palette: palette.with_look(look).with_plain_pieces(self.plain),
            numbers,
            clear,
            captions: !bare,
            trim,
            arrows,
            language: Language::current(),
            trigger: None,
        }
    }
}

fn progress() -> impl FnMut(usize, usize) -> ControlFlow<()> {
    let mut meter = Meter::new();
    move |done, total| {
        meter.show(|| tr!("cli-progress-drawing", number = done + 1, total));
        ControlFlow::Continue(())
    }
}
