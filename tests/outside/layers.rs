//! The architecture, read off the source: who may import whom, and what the rules may touch.

use std::fs;
use std::path::Path;

/// Each may import only those after it.
const LAYERS: [&str; 12] = [
    "cli",
    "tui",
    "plain",
    "signals",
    "text",
    "session",
    "store",
    "coach",
    "odds",
    "challenge",
    "lang",
    "rules",
];

/// The same, inside `tui`.
const TUI_LAYERS: [&str; 11] = [
    "event_loop",
    "app",
    "controls",
    "screens",
    "screen",
    "context",
    "arena",
    "widgets",
    "terminal",
    "keys",
    "theme",
];

/// The source of a module, less its tests.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests" || name == "snapshots") => {
            String::new()
        }
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap(),
    }
}

fn layer(name: &str) -> String {
    source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name))
}

/// The names that follow `root::`, in a path or in a group such as `root::{a, b::c}`.
fn named_under(root: &str, source: &str) -> Vec<String> {
    let name = |path: &str| {
        path.trim().chars().take_while(|&it| it.is_alphanumeric() || it == '_').collect()
    };
    let prefix = format!("{root}::");
    let paths = source.split(&prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(name).collect()
}

#[test]
fn no_layer_imports_one_above_it() {
    assert!(named_under("crate", &layer("cli")).contains(&"tui".to_owned()));
    for (index, name) in LAYERS.iter().enumerate() {
        for imported in named_under("crate", &layer(name)) {
            assert!(!LAYERS[..index].contains(&imported.as_str()), "{name} imports {imported}");
        }
    }
}

#[test]
fn inside_the_full_screen_imports_go_one_way_and_none_goes_through_its_root() {
    for (index, name) in TUI_LAYERS.iter().enumerate() {
        let source = layer(&format!("tui/{name}"));
        for imported in named_under("crate::tui", &source) {
            assert!(TUI_LAYERS[index..].contains(&imported.as_str()), "{name} imports {imported}");
        }
        for imported in named_under("super", &source) {
            assert!(!TUI_LAYERS[..index].contains(&imported.as_str()), "{name} imports {imported}");
        }
    }
    assert!(!layer("tui/screens/overlays").contains("tui::screens"), "an overlay imports a state");
}

#[test]
fn the_rules_have_no_io_clock_thread_or_terminal() {
    let allowed = ["super", "serde", "strum", "smallvec", "rand", "std::ops", "std::cmp"];
    let rules = layer("rules");
    for import in rules.lines().filter_map(|line| line.strip_prefix("use ")) {
        assert!(allowed.iter().any(|it| import.starts_with(it)), "{import}");
    }
    for forbidden in
        ["std::io", "std::fs", "std::time", "std::thread", "std::env", "SysRng", "String", "jiff"]
    {
        assert!(!rules.contains(forbidden), "{forbidden}");
    }
}

#[test]
fn only_the_store_touches_the_disk() {
    // What `signals` reads is in `/proc`.
    for name in LAYERS.iter().filter(|name| !["store", "signals"].contains(name)) {
        assert!(!named_under("std", &layer(name)).contains(&"fs".to_owned()), "{name}");
    }
}
