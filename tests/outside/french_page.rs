//! Checks `docs/fr.md`, the page for teachers. The page names the code that meets each requirement
//! of the two briefs, and gives commands to try.

use std::fs;
use std::path::Path;

use crate::home::Home;

const PAGE: &str = include_str!("../../docs/fr.md");

/// The pieces of `text` that stand between backticks.
fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// Whether `source` declares an item such as `hp_dice`, `DicePool::roll` or `Event::Hit`.
fn declares(source: &str, item: &str) -> bool {
    if let Some((owner, member)) = item.split_once("::") {
        let is_method =
            block_contains(source, &format!("impl {owner} {{"), &format!("fn {member}("));
        let is_variant =
            block_contains(source, &format!("enum {owner} {{"), &format!("\n    {member} "));
        return is_method || is_variant;
    }
    let declarations = [format!("fn {item}("), format!("const {item}:"), format!("enum {item} ")];
    declarations.iter().any(|declaration| source.contains(declaration))
}

/// Whether a top-level block of `source` that opens with `opening` contains `wanted`.
fn block_contains(source: &str, opening: &str, wanted: &str) -> bool {
    for after_the_opening in source.split(opening).skip(1) {
        let (block, _) = after_the_opening.split_once("\n}").unwrap();
        if block.contains(wanted) {
            return true;
        }
    }
    false
}

#[test]
fn every_name_is_declared_in_the_file_beside_it() {
    // A row of the page's tables links to a source file, and then names items of that file.
    let rows: Vec<_> = PAGE.lines().filter_map(|line| line.split_once("](../")).collect();
    assert!(rows.len() > 25);
    for (_, row) in rows {
        let (file, names) = row.split_once(')').unwrap();
        let source = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
        assert!(code_spans(names).next().is_some(), "{row}");
        for name in code_spans(names) {
            assert!(declares(&source, name), "{file} has no {name}");
        }
    }
}

#[test]
fn every_command_runs() {
    let commands: Vec<_> =
        code_spans(PAGE).filter_map(|span| span.strip_prefix("joute ")).collect();
    assert!(commands.len() > 5);
    for command in commands {
        let output = Home::new().run(command, "");
        assert_eq!(output.status, Some(0), "{command}: {}", output.stderr);
    }
}
