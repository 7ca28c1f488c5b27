//! Marks, captions and variations: in the level file, through changes of the board, and on a page.

use crate::support::{self, board};
use rensa::board::{Colour, Pos, Side, Size};
use rensa::formats::{self, Format};
use rensa::level::{Level, Mark, Moment, Pack, Variation, transform};
use rensa::picture::export::{Kind, Options, Subject, export, web_page};
use rensa::rules::{Game, Move};
use std::ops::ControlFlow;

const HOSTILE: &str = "</script><img src=x onerror=alert(1)><!-- & \"連鎖\"";

pub fn annotated() -> Level {
    let mut level = support::level(Game::Mayan, "G.... RR.R.");
    level.solution = vec![Move::Left(3, 0)];
    level.annotate(&Moment::default(), |it| {
        it.caption = "Close the gap, and the green piece is left on its own.".to_owned();
        it.marks = vec![
            Mark::Ghost(Pos::new(2, 0), Colour::Red.into()),
            Mark::Arrow(Pos::new(4, 2), Pos::new(3, 1)),
            Mark::Ring(Pos::new(0, 1)),
            Mark::Label(Pos::new(1, 0), "A".to_owned()),
            Mark::Label(Pos::new(2, 2), "Trigger".to_owned()),
        ];
    });
    level.annotate(&Moment::new(level.solution.clone(), 1), |it| it.caption = "Pop".to_owned());
    level.variations = vec![Variation::new("Away", vec![Move::Right(3, 0)])];
    level.variations[0].comment = "It only widens the gap.".to_owned();
    level
}

#[test]
fn the_kept_file_is_what_is_saved_and_other_formats_name_the_loss() {
    let (pack, kept) =
        (Pack::from(annotated()), include_str!("../fixtures/level_file/annotated-v2.ron"));
    assert_eq!(formats::to_ron(&pack), kept);
    assert_eq!(formats::read(kept.as_bytes()).unwrap().pack, pack);
    let losses =
        rensa::i18n::Message::join(formats::write(&pack, Format::Text).unwrap().losses, "; ")
            .to_string();
    assert!(losses.contains("annotations") && losses.contains("variations"), "{losses}");
}

#[test]
fn a_bad_annotation_is_named() {
    let read = |annotations: &str| {
        let text = format!("Level(rules: Mayan, board: [\"R....\"], annotations: [{annotations}])");
        formats::read(text.as_bytes()).map_or_else(
            |it| it.to_string(),
            |it| it.warnings.iter().map(ToString::to_string).collect(),
        )
    };
    for (annotations, cause) in [
        ("(marks: [Ghost(0, 0, \"RG\")])", "one letter"),
        ("(marks: [Label(0, 0, \"far too long\")])", "limit of 8"),
        ("(marks: [Ring(5, 0)])", "the mark at 5, 0 is off the board"),
        ("(caption: \"a\"), (caption: \"b\")", "same frame"),
    ] {
        assert!(read(annotations).contains(cause), "{annotations}: {}", read(annotations));
    }
}

#[test]
fn marks_and_lines_follow_their_cells() {
    let ring = |level: &Level| {
        level.annotations[0]
            .marks
            .iter()
            .find(|it| matches!(it, Mark::Ring(_)))
            .map(|it| it.cells()[0])
    };
    let changes: [fn(&mut Level); 5] = [
        transform::mirror,
        |it| transform::move_edge(it, Side::Left, 2),
        |it| transform::move_edge(it, Side::Down, 1),
        |it| transform::shift(it, Side::Left, None),
        |it| transform::shift(it, Side::Up, Some(0)),
    ];
    for change in changes {
        let mut level = annotated();
        change(&mut level);
        assert_eq!(level.board.get(ring(&level).unwrap()), Some(Colour::Green.into()));
        assert_eq!(level.annotations[1].at.after, level.solution);
    }
    let mut level = annotated();
    transform::mirror(&mut level);
    assert_eq!(level.variations[0].line, [Move::Left(1, 0)]);
    transform::resize(&mut level, Size::clamped(4, 7));
    assert_eq!((ring(&level), level.annotations[0].marks.len()), (None, 4));
    transform::swap_colours(&mut level, Colour::Red, Colour::Blue);
    assert_eq!(level.annotations[0].marks[0], Mark::Ghost(Pos::new(2, 0), Colour::Blue.into()));
}

#[test]
fn a_caption_shows_only_on_its_own_frame_of_its_own_line() {
    let level = annotated();
    let has_pop = |line: &[Move], frame| {
        let go_on = |_, _| ControlFlow::Continue(());
        let svg =
            export(Subject::Frame(&level, line, frame), Kind::Svg, &Options::default(), go_on);
        svg.is_ok_and(|svg| String::from_utf8(svg).unwrap().contains(">Pop<"))
    };
    assert_eq!(
        [0, 1, 2, 3].map(|frame| has_pop(&level.solution, frame)),
        [false, false, true, false]
    );
    assert!(!has_pop(&[Move::Right(3, 0), Move::Left(4, 0)], 2));
}

fn hostile_page() -> String {
    let mut level = annotated();
    for text in
        [&mut level.title, &mut level.author, &mut level.notes, &mut level.variations[0].name]
    {
        HOSTILE.clone_into(text);
    }
    level.annotate(&Moment::new(level.solution.clone(), 1), |it| {
        it.caption = HOSTILE.to_owned();
        it.marks.push(Mark::Label(Pos::new(0, 0), "<b>\n&".to_owned()));
    });
    let mut pack = Pack::new(vec![level, Level::new(Game::Puyo, board("RRRR.."))]);
    pack.title = HOSTILE.to_owned();
    web_page(&pack, &Options::default(), |_, _| ControlFlow::Continue(())).expect("a page")
}

#[test]
fn text_stays_text_on_a_page_that_names_no_address() {
    let page = hostile_page();
    assert_eq!(page.matches("</script>").count(), 2);
    assert!(["<img", "<!--", "<b>", "http:", "https:"].iter().all(|it| !page.contains(it)));
}

#[test]
#[ignore = "needs Chromium"]
fn chromium_hides_the_solution_until_asked_and_then_scrubs_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html");
    std::fs::write(&path, hostile_page() + "<script>" + include_str!("visit.js") + "</script>")
        .unwrap();
    let output = std::process::Command::new("chromium")
        // Its sandbox does not start for root, as whom containers run.
        .args(["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom"])
        .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
        .arg(&path)
        .output()
        .expect("Chromium is installed");
    let dom = String::from_utf8_lossy(&output.stdout);
    let report = dom.split_once("data-report=\"").and_then(|(_, rest)| rest.split_once('"'));
    let report =
        percent_encoding::percent_decode_str(report.expect("a report").0).decode_utf8_lossy();
    let expected = serde_json::json!({
        "title": HOSTILE, "scrubbersAtFirst": [0, 1], "notesAtFirst": false, "notes": true,
        "lines": ["Solution", HOSTILE], "place": "Move 1, link 1", "caption": HOSTILE,
        "label": "<b> &", "boardChanged": true, "comment": "It only widens the gap.", "injected": 0,
    });
    assert_eq!(serde_json::from_str::<serde_json::Value>(&report).unwrap(), expected);
}
