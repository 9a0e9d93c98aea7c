//! Cuts a TOML file into its statements, however wrong some of them are.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// An assignment or a table's heading. It may run over several lines.
pub struct Statement {
    pub line: usize,
    /// Its place in the file's text, without the spaces and the comment around it.
    pub span: Range<usize>,
    pub text: String,
}

pub fn statements(file: &str) -> Vec<Statement> {
    let (mut line, mut counted) = (1, 0);
    let statement = |span: Range<usize>| {
        line += file[std::mem::replace(&mut counted, span.start)..span.start].matches('\n').count();
        // A French keyboard types a no-break space all too easily.
        let text = file[span.clone()].trim().replace(['\u{a0}', '\u{202f}'], " ");
        Statement { line, text, span }
    };
    let mut statements: Vec<_> = spans(file).into_iter().map(statement).collect();
    statements.retain(|it| !it.text.is_empty() && !it.text.starts_with('#'));
    statements
}

/// Finds where each statement is. A bracket or a string that is never closed spoils only its line.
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
