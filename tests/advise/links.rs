//! How the links of a chain depend on each other.

use crate::small_levels;
use crate::support::{level, random_line};
use fastrand::Rng;
use rensa::advise::{Explanation, chain_links, parting};
use rensa::board::Pos;
use rensa::rules::Game;
use rensa::trace::{Event, Origin, Trace};

#[test]
fn a_link_names_its_key_pieces_and_the_links_that_bring_it_together() {
    // The blue needs both the reds and the greens out of the way.
    let level = level(Game::Puyo, "B..... G..... R..... R..... RG.... RG.... GBBB..");
    let trace = Trace::record(&level, &[]).unwrap();
    let links = chain_links(trace.frames());
    let numbers =
        |frames: &[usize]| frames.iter().map(|&it| trace.frames()[it].link).collect::<Vec<_>>();
    assert_eq!(
        links.iter().map(|it| numbers(&it.depends_on)).collect::<Vec<_>>(),
        [vec![], vec![1], vec![1, 2]]
    );
    let keys = |link: usize| links[link].keys.iter().map(|id| id.origin()).collect::<Vec<_>>();
    assert_eq!(keys(0), []);
    assert_eq!([keys(1), keys(2)], [5, 6].map(|y| vec![Origin::Painted(Pos::new(0, y))]));
}

#[test]
fn every_later_link_has_a_key_that_pops_in_it() {
    let (mut rng, mut seen) = (Rng::with_seed(8), 0);
    for level in small_levels(8, 1500, 2) {
        let trace = Trace::record(&level, &random_line(&mut rng, &level)).unwrap();
        let frames = trace.frames();
        for link in chain_links(frames).iter().filter(|it| frames[it.frame].link > 1) {
            assert!(link.keys.iter().all(|&id| frames[link.frame].find(id).is_none()));
            assert!(
                link.depends_on.iter().all(|&it| matches!(frames[it].event, Event::Match { .. }))
            );
            seen += usize::from(!link.keys.is_empty());
        }
    }
    assert!(seen > 20, "{seen}");
}

#[test]
fn a_fix_parts_from_its_run_where_the_cause_lies() {
    let level = crate::broken_fuse();
    let trace = Trace::record(&level, &[]).unwrap();
    let cause = Explanation::new(&level, &trace).cause.unwrap();
    let parted = parting(&level, &trace, None, cause.reason.mistakes()).unwrap();
    assert_eq!((parted.frames, parted.mended.longest_chain()), ([cause.frame; 2], 10));
}
