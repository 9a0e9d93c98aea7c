//! Cuts a TOML file into its statements, even if some statements are invalid.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// These are easily typed by accident on a French keyboard, so they are read as ordinary spaces.
const NO_BREAK_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];
/// A multi-line string opens and closes with `"""` or `'''`.
const MULTILINE_QUOTES_LENGTH: usize = 3;

/// An assignment or a table's heading. It may run over several lines.
pub struct Statement {
    /// The line where it starts, counted from 1.
    pub line: usize,
    /// The statement's range of bytes in the file, leaving out surrounding spaces and any comment.
    pub span: Range<usize>,
    pub text: String,
}

impl Statement {
    pub fn is_table_heading(&self) -> bool {
        self.text.starts_with('[')
    }

    /// What comes before the `=`, in lower case and without quotes.
    pub fn key(&self) -> String {
        let key = self.text.split('=').next().unwrap_or_default();
        key.trim().trim_matches(['"', '\'']).to_lowercase()
    }
}

pub fn split_into_statements(file_text: &str) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut line = 1;
    let mut previous_start = 0;
    for span in statement_spans(file_text) {
        line += file_text[previous_start..span.start].matches('\n').count();
        previous_start = span.start;
        let text = file_text[span.clone()].trim().replace(NO_BREAK_SPACES, " ");
        // The lexer doesn't count a no-break space as a space. So a blank line or a comment gets a
        // span if it starts with one.
        let is_blank_or_comment = text.is_empty() || text.starts_with('#');
        if !is_blank_or_comment {
            statements.push(Statement { line, span, text });
        }
    }
    statements
}

/// Finds where each statement is. Every line starts a new statement, until a closing bracket shows
/// that the lines since the opening bracket belong together. This way, an unclosed bracket doesn't
/// swallow the lines after it.
fn statement_spans(text: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    // For each unclosed bracket, the index in `spans` of the statement that the bracket is in.
    let mut open_brackets = Vec::new();
    let mut token_starts_statement = true;
    // Where the lexer's input starts in `text`. The lexer is restarted after an unclosed string.
    let mut lexer_start = 0;
    let mut lexer = Source::new(text).lex();
    while let Some(token) = lexer.next() {
        let start = lexer_start + token.span().start();
        let mut end = lexer_start + token.span().end();
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Comment | TokenKind::Eof => continue,
            TokenKind::Newline => {
                token_starts_statement = true;
                continue;
            }
            TokenKind::MlBasicString | TokenKind::MlLiteralString => {
                // An unclosed string would swallow the rest of the file, so only one line is kept.
                if let Some(length) = first_line_length_if_unclosed(&text[start..end]) {
                    end = start + length;
                    lexer_start = end;
                    lexer = Source::new(&text[lexer_start..]).lex();
                }
            }
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => {
                let statement_index =
                    if token_starts_statement { spans.len() } else { spans.len() - 1 };
                open_brackets.push(statement_index);
            }
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                if let Some(statement_index) = open_brackets.pop() {
                    // Everything since the opening bracket is one statement. The later spans are
                    // dropped, and the end of the loop stretches that statement's span over them.
                    spans.truncate(statement_index + 1);
                    token_starts_statement = false;
                }
            }
            _ => {}
        }
        if !token_starts_statement && let Some(current_span) = spans.last_mut() {
            current_span.end = end;
        } else {
            spans.push(start..end);
        }
        token_starts_statement = false;
    }
    spans
}

/// `string` is a multi-line string, quotes included. Returns `None` if the string is properly closed.
fn first_line_length_if_unclosed(string: &str) -> Option<usize> {
    let (opening_quotes, rest) = string.split_at(MULTILINE_QUOTES_LENGTH);
    if rest.ends_with(opening_quotes) {
        return None;
    }
    Some(string.find(['\r', '\n']).unwrap_or(string.len()))
}
