//! Checks the architecture in the source: which module may import which, and what the rules may
//! use.

use std::fs;
use std::path::Path;

/// The top-level modules. A module may import only the modules that come later in this list.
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

/// The modules inside `tui`, under the same rule.
const TUI_LAYERS: [&str; 11] = [
    "event_loop",
    "app",
    "controls",
    "screens",
    "navigation",
    "context",
    "arena",
    "widgets",
    "terminal",
    "keys",
    "theme",
];

/// The source of a module such as `tui/app`, with its submodules but without its tests.
fn module_source(module: &str) -> String {
    read_module(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module))
}

fn read_module(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "snapshots") {
        return String::new();
    }
    if path.is_dir() {
        fs::read_dir(path).unwrap().map(|entry| read_module(&entry.unwrap().path())).collect()
    } else {
        fs::read_to_string(path.with_extension("rs")).unwrap()
    }
}

/// The names that follow `parent::` in `source`. For `parent::{a, b::c}`, they are `a` and `b`.
fn names_under<'a>(parent: &str, source: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for after_parent in source.split(&format!("{parent}::")).skip(1) {
        if let Some(after_brace) = after_parent.strip_prefix('{') {
            let group = after_brace.split(';').next().unwrap();
            names.extend(group.split(',').map(first_identifier));
        } else {
            names.push(first_identifier(after_parent));
        }
    }
    names
}

fn first_identifier(text: &str) -> &str {
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    text.trim().split(is_separator).next().unwrap()
}

#[test]
fn no_layer_imports_one_above_it() {
    // This import is known to exist, so it shows that the search works.
    assert!(names_under("crate", &module_source("cli")).contains(&"tui"));
    for (index, layer) in LAYERS.iter().enumerate() {
        let layers_above = &LAYERS[..index];
        for imported in names_under("crate", &module_source(layer)) {
            assert!(!layers_above.contains(&imported), "{layer} imports {imported}");
        }
    }
}

#[test]
fn inside_the_full_screen_imports_go_one_way_and_none_goes_through_its_root() {
    for (index, layer) in TUI_LAYERS.iter().enumerate() {
        let (layers_above, allowed_layers) = TUI_LAYERS.split_at(index);
        let source = module_source(&format!("tui/{layer}"));
        for imported in names_under("crate::tui", &source) {
            assert!(allowed_layers.contains(&imported), "{layer} imports {imported}");
        }
        for imported in names_under("super", &source) {
            assert!(!layers_above.contains(&imported), "{layer} imports {imported}");
        }
    }
    // An overlay is drawn over the screen of any state, so it must not depend on those screens.
    let overlays = module_source("tui/screens/overlays");
    assert!(!overlays.contains("tui::screens"), "an overlay imports a state");
}

#[test]
fn the_rules_have_no_io_clock_thread_or_terminal() {
    let allowed_imports =
        ["self", "super", "serde", "strum", "smallvec", "rand", "std::ops", "std::cmp"];
    let forbidden_names =
        ["std::io", "std::fs", "std::time", "std::thread", "std::env", "SysRng", "String", "jiff"];
    let source = module_source("rules");
    for import in source.lines().filter_map(|line| line.strip_prefix("use ")) {
        assert!(allowed_imports.iter().any(|allowed| import.starts_with(allowed)), "{import}");
    }
    for name in forbidden_names {
        assert!(!source.contains(name), "{name}");
    }
}

#[test]
fn only_the_store_touches_the_disk() {
    for layer in LAYERS {
        // `signals` uses `std::fs` too, but only to read `/proc`.
        if layer != "store" && layer != "signals" {
            assert!(!names_under("std", &module_source(layer)).contains(&"fs"), "{layer}");
        }
    }
}
