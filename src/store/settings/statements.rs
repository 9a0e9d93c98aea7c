//! Cuts a TOML file into its statements, however wrong some of them are.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::store::fs::BOM;

/// An assignment or a table's heading. It may run over several lines.
pub struct Statement {
    pub line: usize,
    /// Its bytes in the file, less the spaces and the comment around it.
    pub span: Range<usize>,
    pub text: String,
}

pub fn statements(file: &[u8]) -> Vec<Statement> {
    // TOML's syntax is all ASCII, so this has the file's offsets whatever its encoding.
    let mut ascii: String =
        file.iter().map(|&it| if it.is_ascii() { it.into() } else { '_' }).collect();
    if file.starts_with(BOM.as_bytes()) {
        ascii.replace_range(..BOM.len(), &" ".repeat(BOM.len()));
    }
    let (mut line, mut counted) = (1, 0);
    let statement = |span: Range<usize>| {
        line +=
            ascii[std::mem::replace(&mut counted, span.start)..span.start].matches('\n').count();
        Statement { line, text: decoded(&file[span.clone()]), span }
    };
    let mut statements: Vec<_> = spans(&ascii).into_iter().map(statement).collect();
    statements.retain(|it| !it.text.is_empty() && !it.text.starts_with('#'));
    statements
}

/// A bracket or a string that is never closed spoils only its own line.
fn spans(text: &str) -> Vec<Range<usize>> {
    let (mut spans, mut open) = (Vec::<Range<usize>>::new(), Vec::new());
    let (mut offset, mut starts_line) = (0, true);
    let mut tokens = Source::new(text).lex();
    while let Some(token) = tokens.next() {
        let mut span = offset + token.span().start()..offset + token.span().end();
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Comment | TokenKind::Eof => continue,
            TokenKind::Newline => {
                starts_line = true;
                continue;
            }
            TokenKind::MlBasicString | TokenKind::MlLiteralString => {
                let (quotes, rest) = text[span.clone()].split_at(3);
                if !rest.ends_with(quotes) {
                    span.end =
                        span.start + quotes.len() + rest.find(['\r', '\n']).unwrap_or(rest.len());
                    (offset, tokens) = (span.end, Source::new(&text[span.end..]).lex());
                }
            }
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                open.push(spans.len() + usize::from(starts_line));
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                if let Some(opened) = open.pop() {
                    spans.truncate(opened);
                    starts_line = false;
                }
            }
            _ => {}
        }
        match spans.last_mut().filter(|_| !starts_line) {
            Some(last) => last.end = span.end,
            None => spans.push(span),
        }
        starts_line = false;
    }
    spans
}

/// What isn't UTF-8 is read as Latin-1, as older Windows editors write.
fn decoded(bytes: &[u8]) -> String {
    let latin_1 = |_| bytes.iter().copied().map(char::from).collect();
    let text: String = str::from_utf8(bytes).map_or_else(latin_1, String::from);
    // A French keyboard types a no-break space all too easily.
    text.trim_start_matches(BOM).trim().replace(['\u{a0}', '\u{202f}'], " ")
}
