//! Share links, and the messages that they come in.

use crate::variants::full_width;
use crate::{fixture, only_level, open, rows, spelt};
use rensa::board::{Colour, Size};
use rensa::formats::{self, Format};
use rensa::rules::{Count, Goal, Target};

fn link(site: &str) -> String {
    fixture(&format!("links/{site}.txt")).trim().to_owned()
}

#[test]
fn each_site_opens_to_its_board_steps_and_goal() {
    let chain = Some(Goal::Chain(Count::AtLeast(1)));
    let expected = [
        ("ips", "G...../RR*.YB", "RG, * 0 0 0 0 0 1, RR", "Drop(0, Up)", chain),
        ("pon2", "G...../RR*.YB", "RG, * 0 0 0 0 0 1, RR", "Drop(0, Up)", chain),
        ("puyop", "G...../RR*.YB", "RG, RR", "Drop(0, Up)", Some(Goal::Free)),
        ("nexus", "G...../RR*.YB", "", "", None),
        ("ips-unpacked", "G...../RRH*../......", "", "", None),
        ("mattulwan", "G...../RR*.YB", "", "", None),
        ("nexus-old", "HX#*", "", "", None),
    ];
    for (site, board, queue, solution, goal) in expected {
        let level = only_level(&link(site));
        let found = (&*rows(&level), &*spelt(&level.queue), &*spelt(&level.solution), level.goal);
        assert_eq!(found, (board, queue, solution, goal), "{site}");
    }
    let old = only_level(&link("nexus-old"));
    assert_eq!((old.board.size(), old.rules().hidden_rows), (Size::clamped(4, 9), 2));
}

#[test]
fn links_are_written_as_their_sites_spell_them() {
    let sites = [
        ("ips", Format::Ips),
        ("pon2", Format::Pon2),
        ("puyop", Format::Puyop),
        ("nexus", Format::PuyoNexus),
    ];
    for (site, format) in sites {
        let written = formats::write(&open(&link(site)).pack, format).unwrap();
        assert_eq!((written.text, written.losses), (link(site), vec![]));
    }
}

#[test]
fn a_link_is_found_however_it_is_wrapped() {
    for site in ["ips", "pon2", "puyop", "nexus", "nexus-old", "mattulwan"] {
        let link = link(site);
        let encoded: String = link.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let (host, path) = link["https://".len()..].split_once('/').unwrap();
        let joiner = if link.contains('?') { '&' } else { '?' };
        let messages = [
            format!("{host}/{path}"),
            format!("HTTP://{}/{path}", host.to_uppercase()),
            format!("Can you solve {link}? I can't."),
            format!("Look (at {link})."),
            format!("これ→{link}です。"),
            format!("<{link}>"),
            format!("**{link}**"),
            link.replace('_', "\\_"),
            format!("[my puzzle]({link})"),
            format!("[{link}]({link})"),
            format!("<a href=\"{}\">here</a>", link.replace('&', "&amp;")),
            format!("{link}{joiner}utm_source=chat&fbclid=a_b-c#top"),
            format!("https://example.org/out?q={encoded}&sa=D"),
            encoded,
            full_width(&link),
        ];
        for message in messages {
            assert_eq!(only_level(&message), only_level(&link), "{message}");
        }
    }
}

#[test]
fn several_links_make_a_pack_and_the_unplayable_are_named() {
    let opened =
        open(&format!("{}\n{}{}", link("nexus"), fixture("broken/spinning.txt"), link("ips")));
    assert_eq!(opened.pack.levels, [only_level(&link("nexus")), only_level(&link("ips"))]);
    assert_eq!(opened.warnings, ["link 2: left out, as Rensa cannot play a spinning field"]);
}

#[test]
fn a_placement_after_a_gap_is_named() {
    let opened = open("24ik.github.io/pon2/stable/studio/?steps=rg12bbyy4S&goal=_0");
    assert_eq!(spelt(&opened.pack.levels[0].solution), "Drop(0, Right)");
    assert!(opened.warnings[0].to_string().starts_with("step 3 is placed at Drop(3, Down), but"));
}

#[test]
fn each_version_of_pon_tsu_has_its_own_goals() {
    let red = Target::Colour(Colour::Red);
    let goals = [
        ("stable/studio/?field=0_rr&goal=_1", Goal::ClearOf(Target::Garbage)),
        ("1.2/studio/?field=0_rr&goal=_3", Goal::ClearOf(red)),
        ("0.27/studio/?field=0_rr&goal=_1", Goal::ClearOf(red)),
        (
            "0.27/studio/?field=0_rr&goal=2_6_4_1_",
            Goal::CountAtOnce(Count::AtLeast(4), Target::Garbage),
        ),
        ("stable/studio/?field=t_rr&goal=0_0_2_0_1", Goal::ChainClear(Count::Exactly(2), red)),
        ("stable/studio/?field=t_rr&goal=0_1_", Goal::ClearOf(red)),
        ("stable/ide/?field=t-rr&steps&goal=6__3", Goal::Chain(Count::AtLeast(3))),
        (
            "?field=t-rr&req-kind=3&req-color=1&req-number=4",
            Goal::CountTotal(Count::Exactly(4), red),
        ),
    ];
    for (path, goal) in goals {
        let level = only_level(&format!("https://24ik.github.io/pon2/{path}"));
        assert_eq!((&*rows(&level), level.goal), ("....RR", Some(goal)), "{path}");
    }
}

#[test]
fn the_grimoire_keeps_its_credits_and_names_what_it_cannot_play() {
    let opened = open(&(fixture("links/grimoire.toml") + "[[entries]]\nquery = \"field=1_r\""));
    let levels = opened.pack.levels.iter();
    let found: Vec<_> = levels.map(|it| [&it.id, &it.title, &it.author, &it.notes]).collect();
    assert_eq!(
        found,
        [["7", "No. 1", "Rensa, 連鎖", "Source: Fixtures No. 1"], ["8", "One link", "Rensa", ""]]
    );
    assert_eq!(opened.warnings, ["entry 3: left out, as Rensa cannot play a spinning field"]);
}

#[test]
fn only_a_short_link_is_said_not_to_hold_its_puzzle() {
    let links = [
        ("https://bit.ly/abc", true),
        ("https://puyonexus.com/chainsim/chain/abc12", true),
        ("https://puyonexus.com/other/?chain=4444", false),
        ("https://ishikawapuyo.net/simu/new.html?900", false),
        ("https://example.net.co/?field=rr", false),
    ];
    for (link, is_short) in links {
        let error = formats::read(link.as_bytes()).unwrap_err().to_string();
        assert_eq!(error.contains("does not hold the puzzle"), is_short, "{link}: {error}");
    }
}
