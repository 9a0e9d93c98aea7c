//! Checks how a Unix terminal's bytes are decoded and filtered.
//!
//! A *read* is a pair: a delay in milliseconds since the previous read, and the bytes that then
//! arrive together. A *message* is what the game then receives, such as a key or a click.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::describe;
use crate::tui::terminal::input::decoder::Decoder;
use crate::tui::terminal::input::event_filter::EventFilter;

const PASTE_START: &str = "\x1b[200~";
const PASTE_END_THEN_H: &str = "\x1b[201~h";
const CTRL_C: &str = "\x03";

/// Bytes, each with the messages that should result. Letters are lowercased, and a click's
/// coordinates count from 0 although the terminal counts from 1.
const MEANINGFUL_BYTES: &[(&[u8], &str)] = &[
    (b"aA?", "a a ?"),
    (b"\x1b[A\x1bOB\x1b[1;1C\x1b[D", "Up Down Right Left"),
    (b"\x1b[H\x1bOF\x1b[1~\x1b[8~\x1b[5~\x1b[6~", "Home End Home End PageUp PageDown"),
    (b"\x1bOP\x1b[11~\x1b[[A", "F(1) F(1) F(1)"),
    (b"\n\x1bOM\r\x1bOq", "Enter Enter Enter 1"),
    // A French keyboard's top row stands for digits.
    ("&é\"'(-è_çàÉ".as_bytes(), "1 2 3 4 5 6 7 8 9 0 2"),
    ("ж€🐉".as_bytes(), "ж € 🐉"),
    (b"\x1b[<0;60;17M\x1b[<0;60;17m", "Click(59,16)"),
    (b"\x1b[<64;1;1M\x1b[<65;1;1M", "Wheel(Up) Wheel(Down)"),
    (b"\x1b[M ag\x1b[M#ag\x1b[M \xc3q", "Click(64,70) Click(162,80)"),
    // Ctrl-C, Ctrl-\ and Ctrl-L. The numbers are exit statuses.
    (b"\x03\x1c\x0c", "Exit(130) Exit(131) Repaint"),
    // Another way in which xterm sends Ctrl-C, then the Up key while Num Lock is on.
    (b"\x1b[27;5;99~\x1b[1;129A", "Exit(130) Up"),
    (b"\x1b[P\x1b[3~", "Delete Delete"),
    // A paste keeps everything up to its exact end marker.
    (
        b"\x1b[200~a\rq\x1b[A\x1b\x1b[201x\x1b\x1b[201~",
        r#"Paste("a\rq\u{1b}[A\u{1b}\u{1b}[201x\u{1b}")"#,
    ),
    ("\x1b[200~« É-2 »\x1b[201~".as_bytes(), r#"Paste("« É-2 »")"#),
];

const IGNORED_BYTES: &[&[u8]] = &[
    // A terminal's replies to queries, and its reports that the window gained or lost the focus.
    b"\x1b]11;rgb:0000/0000/0000\x1b\\",
    b"\x1b]10;rgb:aaaa/aaaa/aaaa\x07",
    "\x1b]lÜber a\x1b\\".as_bytes(),
    b"\x1bP>|tmux 3.4a\x1b\\",
    b"\x1bP1+r616d=61\x1b\\",
    b"\x1b_Gi=1;ENOENT:a gap\x1b\\",
    b"\x1b^Aha\x1b\\",
    b"\x1bXAha\x1b\\",
    b"\x9d11;rgb:a/a/a\x9c",
    b"\x9b?62;4c",
    b"\xc2\x9b?62;4c",
    b"\x1b[?62;4;22c",
    b"\x1b[>41;390;0c",
    b"\x1b[12;40R",
    b"\x1b[1;1R",
    b"\x1b[?2004;1$y",
    b"\x1b[4;2$y",
    b"\x1b[8;24;80t",
    b"\x1b[?31u",
    b"\x1b[?997;1n",
    b"\x1b[5;10H",
    b"\x1b[I",
    b"\x1b[O",
    // Keys and mouse buttons that the game doesn't use.
    b"\x1f",
    b"\x1b[1;5A",
    b"\x1b[1;2D",
    b"\x1bO5A",
    b"\x1b[2$",
    b"\x1b[[B",
    b"\x1b[15~",
    b"\x1b[97;3u",
    b"\x1b[97;9u",
    b"\x1b[13;2u",
    b"\x1b[27;5;13~",
    b"\x1b[<2;60;17M",
    b"\x1b[<16;60;17M",
    b"\x1b[<32;60;17M",
    // Nonsense.
    b"\x1b[<0;0;0M",
    b"\x1b[<0;99999999999;1M",
    b"\x1b[M\0\0\0",
    b"\xff\xe9",
];

/// Describes the messages that result from `reads`, separated by spaces.
fn messages_for_bytes<'a>(reads: impl IntoIterator<Item = (u64, &'a [u8])>) -> String {
    let mut now = Instant::now();
    let mut decoder = Decoder::new(now);
    let mut event_filter = EventFilter::default();
    let mut descriptions = Vec::new();
    for (delay, bytes) in reads {
        now += Duration::from_millis(delay);
        let mut events = Vec::new();
        if let Some(escape) = decoder.take_timed_out_escape(now) {
            events.push(escape);
        }
        events.extend(decoder.decode(bytes, now));
        for event in events {
            if let Some(message) = event_filter.message_for(event, now) {
                descriptions.push(describe(message));
            }
        }
    }
    descriptions.join(" ")
}

fn messages_for(reads: &[(u64, &str)]) -> String {
    messages_for_bytes(reads.iter().map(|&(delay, text)| (delay, text.as_bytes())))
}

/// Ways to split `bytes` into reads: whole, byte by byte, and in two at every place.
fn splits_of(bytes: &[u8]) -> Vec<Vec<&[u8]>> {
    let mut splits = vec![vec![bytes], bytes.chunks(1).collect()];
    for index in 1..bytes.len() {
        splits.push(vec![&bytes[..index], &bytes[index..]]);
    }
    splits
}

#[test]
fn a_slow_link_changes_nothing_wherever_it_splits_the_bytes() {
    let mut cases = MEANINGFUL_BYTES.to_vec();
    for &bytes in IGNORED_BYTES {
        cases.push((bytes, ""));
    }
    for (bytes, messages) in cases {
        // The key H is typed afterwards, and must get through.
        let expected = format!("{messages} h").trim_start().to_owned();
        for pieces in splits_of(bytes) {
            for delay in [5, 50] {
                let mut reads: Vec<_> = pieces.iter().map(|&piece| (delay, piece)).collect();
                reads.push((0, b"h"));
                assert_eq!(messages_for_bytes(reads), expected, "{pieces:?}");
            }
        }
    }
}

#[test]
fn a_lone_escape_is_the_esc_key_and_the_next_key_still_works() {
    let now = Instant::now();
    let mut decoder = Decoder::new(now);
    assert!(decoder.decode(b"\x1b", now).is_empty());
    assert_eq!(decoder.escape_deadline(), Some(now + Duration::from_millis(60)));
    // `P` and `_` are tested because a terminal's reply can start with ESC and either character.
    let french_8 = "_";
    let cases = [("a", "Esc a"), ("P", "Esc p"), ("\x1b[A", "Esc Up"), (french_8, "Esc 8")];
    for (next, expected) in cases {
        assert_eq!(messages_for(&[(0, "\x1b"), (60, next)]), expected);
    }
    // ESC and `q` would mean Alt-Q if they came less than 25 ms apart.
    assert_eq!(messages_for(&[(0, "\x1b"), (25, "q")]), "Esc q");
    assert_eq!(messages_for(&[(0, "\x1b"), (30, "\x1b"), (30, "\x1b[A")]), "Esc Esc Up");
}

#[test]
fn the_delayed_rest_of_a_sequence_is_never_taken_for_keys() {
    for rest in ["[A", "OA", "[<0;60;17M", "]11;rgb:0/0/0\x1b\\", "P1$r0m\x1b\\", "[200~a\x1b[201~"]
    {
        assert_eq!(messages_for(&[(0, "\x1b"), (300, rest), (0, "h")]), "Esc h");
    }
    assert_eq!(messages_for(&[(0, "\x1b]11;rgb:0/0/0\x1b"), (300, "\\h")]), "h");
    assert_eq!(messages_for(&[(0, "\x1b[<0;6"), (3000, "0;17M")]), "Click(59,16)");
    assert_eq!(messages_for(&[(0, "\x1b[200~a"), (3000, "aq\x1b[201~h")]), r#"Paste("aaq") h"#);
}

#[test]
fn alt_with_any_key_is_ignored_and_the_next_key_still_works() {
    for key in (' '..='~').chain(['\r', 'é']).map(String::from) {
        assert_eq!(messages_for(&[(0, &format!("\x1b{key}")), (100, "a")]), "a", "{key:?}");
        assert_eq!(messages_for(&[(0, "\x1b"), (20, &key), (100, "a")]), "a", "{key:?}");
    }
    assert_eq!(messages_for(&[(0, "\x1b\x1b[A\x1b\x1bOAh")]), "h");
}

#[test]
fn an_unfinished_sequence_blocks_keys_for_less_than_a_second() {
    for unfinished in
        ["\x1b[?", "\x1b[200~aq", "\x1b]11;", "\x1bP1", "\x1b_G", "\x1b[<0;", "\x1bO1"]
    {
        assert_eq!(messages_for(&[(0, unfinished), (800, "a")]), "a", "{unfinished:?}");
        assert_eq!(messages_for(&[(0, unfinished), (100, CTRL_C)]), "Exit(130)", "{unfinished:?}");
        for (gap, key, expected) in [(30, "?", "?"), (100, "q", "q"), (100, "\x1b[A", "Up")] {
            let presses_in_900_ms = vec![(gap, key); 900 / gap as usize];
            let reads = [vec![(0, unfinished)], presses_in_900_ms].concat();
            assert!(messages_for(&reads).ends_with(expected), "{unfinished:?} then {key:?}");
        }
    }
}

#[test]
fn a_slow_paste_stays_whole_while_its_bytes_keep_coming() {
    for (gap, piece) in [(1, "a"), (500, "a\x03aq")] {
        let reads = [vec![(0, PASTE_START)], vec![(gap, piece); 5000], vec![(0, PASTE_END_THEN_H)]];
        assert_eq!(messages_for(&reads.concat()), format!("Paste({:?}) h", piece.repeat(5000)));
    }
}

#[test]
fn only_the_start_of_a_huge_paste_is_kept() {
    let pasted = "a".repeat(1024 * 1024);
    let kept = "a".repeat(64 * 1024);
    let messages = messages_for(&[(0, PASTE_START), (0, &pasted), (0, PASTE_END_THEN_H)]);
    // `assert_eq!` would print both of these huge strings on a failure.
    assert!(messages == format!("Paste({kept:?}) h"));
}

#[test]
fn a_burst_of_the_wheel_is_one_notch() {
    let up = "\x1b[<64;1;1M";
    let down = "\x1b[<65;1;1M";
    assert_eq!(messages_for(&[(0, &down.repeat(3)), (8, down), (8, down)]), "Wheel(Down)");
    assert_eq!(
        messages_for(&[(0, &down.repeat(3)), (40, down), (1, up)]),
        "Wheel(Down) Wheel(Down) Wheel(Up)"
    );
    // An unbroken stream, as from a touchpad, gives one notch every 100 ms.
    assert_eq!(messages_for(&[(10, up); 25]), "Wheel(Up) Wheel(Up) Wheel(Up)");
}

#[test]
fn ctrl_delete_in_the_st_terminal_swallows_no_later_key() {
    // For Ctrl-Delete, st sends the same bytes that start a mouse report.
    assert_eq!(messages_for(&[(0, "\x1b[M"), (200, "a"), (200, "g")]), "a g");
}

#[test]
fn enter_in_two_bytes_is_one_key() {
    // Each read is one Enter. So `\r` and `\n` are two Enters if they arrive in separate reads.
    assert_eq!(
        messages_for(&[(0, "\r\n"), (1, "\r\0"), (1, "\r"), (1, "\n")]),
        "Enter Enter Enter Enter"
    );
}

#[test]
fn the_click_that_focuses_the_window_is_ignored() {
    let click = "\x1b[<0;1;1M";
    let focus_gained = "\x1b[I";
    let focus_lost = "\x1b[O";
    assert_eq!(messages_for(&[(0, focus_lost), (5000, focus_gained), (20, click)]), "");
    assert_eq!(
        messages_for(&[(0, focus_lost), (5000, click), (20, focus_gained), (100, click)]),
        ""
    );
    // A click counts 300 ms after the window gets the focus. After a key, a click counts at once.
    assert_eq!(messages_for(&[(0, focus_lost), (5000, focus_gained), (300, click)]), "Click(0,0)");
    assert_eq!(messages_for(&[(0, focus_lost), (5000, click), (300, click)]), "Click(0,0)");
    assert_eq!(messages_for(&[(0, focus_lost), (5000, "a"), (20, click)]), "a Click(0,0)");
}

/// A random read, in which about half the bytes are typical of escape sequences.
fn any_read() -> impl Strategy<Value = (u64, Vec<u8>)> {
    let sequence_byte = prop::sample::select(&b"\x1b\x1b[[]OPM<;:0129~u"[..]);
    let byte = prop_oneof![any::<u8>(), sequence_byte];
    let delay = 0..200u64;
    (delay, prop::collection::vec(byte, 1..30))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_key_works_one_second_after_any_bytes(reads in prop::collection::vec(any_read(), 1..8)) {
        let reads = reads.iter().map(|(delay, bytes)| (*delay, &bytes[..]));
        let messages = messages_for_bytes(reads.chain([(1000, &b"h"[..])]));
        prop_assert_eq!(messages.split(' ').next_back(), Some("h"));
    }
}
