use crate::support::{level, random_line};
use crate::{broken_fuse, small_levels};
use fastrand::Rng;
use rensa::advise::{Explanation, divergence, piece_history};
use rensa::board::{Colour, Pos};
use rensa::level::Level;
use rensa::rules::{Count, Game, Goal, Move};
use rensa::trace::{Origin, Trace};

fn run(level: &Level) -> Trace {
    Trace::record(level, &level.solution).expect("a playable line")
}

fn explained(level: &Level) -> Explanation {
    let trace = run(level);
    Explanation::new(level, &trace).with_new_link(level, &trace)
}

fn painted(mut level: Level, x: usize, y: usize, colour: Colour) -> Level {
    level.board.set(Pos::new(x, y), Some(colour.into()));
    level
}

#[test]
fn the_first_near_miss_is_the_one_that_breaks_the_chain() {
    let explanation = explained(&broken_fuse());
    assert_eq!(explanation.headline, "6 of 10 links");
    let miss = &explanation.near_misses[0];
    assert_eq!(
        miss.to_string(),
        "Three yellows touch; four are needed. The blue beside them started at 0, 3."
    );
    assert_eq!(miss.cells, [Pos::new(0, 0), Pos::new(1, 0), Pos::new(2, 0)]);
    assert_eq!(miss.blocker.unwrap().id.origin(), Origin::Painted(Pos::new(0, 3)));
    assert_eq!(miss.mend_label(), "Paint it yellow: 10 links");
}

#[test]
fn filling_the_gap_of_any_near_miss_makes_its_pieces_match() {
    let (mut rng, mut seen) = (Rng::with_seed(2), 0);
    for level in small_levels(2, 1500, 2) {
        let trace = Trace::record(&level, &random_line(&mut rng, &level)).unwrap();
        let mut rules = level.rules();
        rules.opening = rensa::rules::Opening::Match;
        for miss in Explanation::new(&level, &trace).near_misses {
            let last = Level::new(Game::Custom(rules), trace.last().board());
            let filled = run(&painted(last, miss.gap.x, miss.gap.y, miss.colour));
            let after_link = &filled.frames()[1].tokens;
            assert!(miss.cells.iter().all(|&pos| after_link.get(pos).is_none()), "{level:?}");
            seen += 1;
        }
    }
    assert!(seen > 200);
}

#[test]
fn groups_that_share_a_link_are_named() {
    let together = explained(&level(Game::Puyo, "RR..GG RR..GG")).faults;
    assert_eq!(together.len(), 1);
    assert_eq!((together[0].problem.name(), together[0].frame), ("pop-together", 1));
    assert_eq!(together[0].pieces.len(), 8);

    // The greens can wait for the reds, but the reds would lose their footing if they waited.
    let early = explained(&level(Game::Puyo, "RR.... GR.... GR.... GX.... GX....")).faults;
    assert_eq!(early[0].problem.name(), "pops-early");
    assert!(early[0].to_string().starts_with("Four greens pop a link too early"), "{}", early[0]);
}

#[test]
fn a_stranded_colour_is_blamed_on_the_link_that_strands_it() {
    let mut level = level(Game::Mayan, "RR.R..R");
    level.solution = vec![Move::Left(3, 0)];
    let explanation = explained(&level);
    assert_eq!(explanation.headline, "1 piece left");
    assert_eq!(explanation.faults[0].to_string(), "Only one red is left; a match takes three.");
    assert_eq!(explanation.faults[0].frame, 2);
    assert_eq!(explanation.faults[0].cells(), [Pos::new(6, 0)]);
}

#[test]
fn a_story_tells_of_the_start_each_fall_and_the_end() {
    let trace = run(&broken_fuse());
    let id = trace.frames()[0].tokens.get(Pos::new(0, 3)).unwrap().id;
    let texts: Vec<String> = piece_history(&trace, id).iter().map(ToString::to_string).collect();
    assert_eq!(texts, ["Blue, painted at 0, 3", "Link 6: falls 2", "Never cleared"]);
}

#[test]
fn a_story_follows_its_piece_through_every_frame() {
    let mut rng = Rng::with_seed(3);
    for level in small_levels(3, 300, 4) {
        let trace = Trace::record(&level, &random_line(&mut rng, &level)).unwrap();
        for (index, frame) in trace.frames().iter().enumerate() {
            for (pos, token) in frame.tokens.filled() {
                let beats = piece_history(&trace, token.id);
                assert_eq!(beats.iter().rfind(|beat| beat.frame <= index).unwrap().pos, pos);
                let survives = trace.last().find(token.id).is_some();
                assert_eq!(beats.last().unwrap().to_string() == "Never cleared", survives);
            }
        }
    }
}

#[test]
fn runs_part_where_the_edit_first_matters() {
    let pinned = run(&broken_fuse());
    assert_eq!(divergence(&pinned, &pinned), None);

    let mended = divergence(&pinned, &run(&painted(broken_fuse(), 0, 3, Colour::Yellow))).unwrap();
    assert_eq!(
        (mended.frame, mended.to_string().as_str()),
        (13, "Link 7: the runs part, in 4 cells.")
    );

    let idle = divergence(&pinned, &run(&painted(broken_fuse(), 0, 3, Colour::Purple))).unwrap();
    assert_eq!((idle.frame, idle.cells), (0, vec![Pos::new(0, 3)]));
}

#[test]
fn new_links_take_a_chain_to_twelve_one_link_at_a_time() {
    let stairs = "G..... RBYPR. RGBYPR RGBYPR RGBYPR";
    for (game, rows) in [(Game::Puyo, "RRRR.."), (Game::Puyo, stairs), (Game::Tsu, stairs)] {
        let mut level = level(game, rows);
        for links in run(&level).longest_chain() + 1..=12 {
            let link = explained(&level).new_link;
            for edit in link.unwrap_or_else(|| panic!("none for {:?}", level.board.rows())).edits {
                level.board.set(edit.pos, edit.painted());
            }
            assert_eq!(run(&level).longest_chain(), links);
        }
    }
}

#[test]
fn no_link_is_offered_where_it_would_not_help() {
    let mut exact = level(Game::Puyo, "RRRR..");
    exact.goal = Some(Goal::Chain(Count::Exactly(1)));
    for level in [exact, broken_fuse(), level(Game::Mayan, "RR.R.")] {
        assert_eq!(explained(&level).new_link, None);
    }
}
