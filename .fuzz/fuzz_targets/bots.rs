//! The bots play any level that opens, and alike on the packed engine and on the plain rules.
#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};
use rensa::formats::read;
use rensa::rules::MoveLimit;
use rensa::simulate::{Request, simulate};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    let Ok(opened) = read(bytes) else { return Corpus::Reject };
    let Some(mut level) = opened.pack.levels.into_iter().next() else { return Corpus::Reject };
    level.moves = MoveLimit::AtMost(3);
    let [packed, plain] = [false, true].map(|plain| {
        let mut request = Request::default();
        (request.games, request.extra_moves, request.threads) = (1, 0, Some(1));
        request.plain = plain;
        simulate(&level, &request, |_| true).games
    });
    assert_eq!(packed, plain);
    Corpus::Keep
});
