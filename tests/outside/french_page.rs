//! `docs/fr.md` tells teachers where the rules meet each requirement, and what to type.

use std::fs;
use std::path::Path;

use crate::home::Home;

const PAGE: &str = include_str!("../../docs/fr.md");

fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// Whether `source` declares an item such as `hp_dice`, `Pool::roll` or `Event::Hit`.
fn declares(source: &str, path: &str) -> bool {
    let Some((owner, member)) = path.split_once("::") else {
        let forms = [format!("fn {path}("), format!("const {path}:"), format!("enum {path} ")];
        return forms.iter().any(|form| source.contains(form));
    };
    let blocks = |keyword: &str, line: String| {
        let opening = format!("{keyword} {owner} {{");
        let mut blocks = source.split(&opening).skip(1).filter_map(|it| it.split("\n}").next());
        blocks.any(|block| block.contains(&line))
    };
    blocks("impl", format!("fn {member}(")) || blocks("enum", format!("\n    {member} "))
}

#[test]
fn every_name_is_declared_in_the_file_beside_it() {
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
    let commands: Vec<_> = code_spans(PAGE).filter_map(|it| it.strip_prefix("joute ")).collect();
    assert!(commands.len() > 5);
    for command in commands {
        let run = Home::new().run(command, "");
        assert_eq!(run.status, Some(0), "{command}: {}", run.err);
    }
}
