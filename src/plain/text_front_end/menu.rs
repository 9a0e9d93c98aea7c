//! The menu of plain mode.

use std::io::{self, Read, Write};

use strum::VariantArray;

use super::TextFrontEnd;
use super::prompts::find_answer;
use super::typed_setup::parse_game_request;
use crate::challenge::{Code, may_start_a_code};
use crate::rules::GameKind;
use crate::rules::daily::DailyGame;
use crate::session::GameRequest;
use crate::store::GameId;
use crate::text::{Answer, parse_word};

/// What the player picked in the menu.
pub enum MenuChoice {
    Resume(GameId),
    Play(GameRequest),
    Daily(DailyGame),
    /// Looks for a friend's code in this pasted text, and plays its challenge.
    OpenChallenge(String),
    Puzzles,
    Quit,
}

/// What a line typed at the menu asks for.
enum TypedRequest {
    /// The line is a whole choice, with nothing more to ask.
    Choice(MenuChoice),
    /// The player wants to accept a challenge. `pasted` is the code so far, and may be empty.
    AcceptChallenge { pasted: String },
}

/// The state of the menu while it waits for a valid answer.
struct Menu {
    /// The answers that the menu lists.
    entries: Vec<Answer>,
    game_to_resume: Option<GameId>,
    /// The last line that the menu didn't understand. It may be the first half of a pasted code.
    last_refused_line: String,
}

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    pub fn ask_menu_choice(&mut self) -> io::Result<MenuChoice> {
        loop {
            match self.show_menu_and_ask()? {
                Some(TypedRequest::Choice(choice)) => return Ok(choice),
                Some(TypedRequest::AcceptChallenge { pasted }) => {
                    // If the player gives no code, the menu is shown again.
                    if let Some(choice) = self.ask_for_code(pasted)? {
                        return Ok(choice);
                    }
                }
                None => return Ok(MenuChoice::Quit),
            }
        }
    }

    /// Returns `None` at the end of the input.
    fn show_menu_and_ask(&mut self) -> io::Result<Option<TypedRequest>> {
        let unfinished = self.services.unfinished_games();
        for error in &unfinished.damaged_file_errors {
            self.narrator.print_line(&self.lang.say(error))?;
        }

        let mut menu = Menu::new(unfinished.latest.map(|game| game.id));
        let setup_of_current_game = None;
        let mut prompt_lines = self.answer_labels(&menu.entries, setup_of_current_game);
        prompt_lines.push(self.lang.setup_hint());
        prompt_lines.push(self.lang.which_game_prompt());

        self.ask(&prompt_lines.join("\n"), |typed| menu.interpret_line(typed))
    }
}

impl Menu {
    fn new(game_to_resume: Option<GameId>) -> Self {
        let mut entries = Vec::new();
        if game_to_resume.is_some() {
            entries.push(Answer::ResumeGame);
        }
        for &kind in GameKind::VARIANTS {
            entries.push(Answer::Game(kind));
        }
        entries.extend([Answer::Daily, Answer::Puzzles, Answer::AcceptChallenge, Answer::Quit]);
        Self { entries, game_to_resume, last_refused_line: String::new() }
    }

    /// Returns `None` if `typed` neither names an entry nor looks like part of a code.
    fn interpret_line(&mut self, typed: &str) -> Option<TypedRequest> {
        if let Some(request) = self.parse_entry_and_options(typed) {
            return Some(request);
        }
        // A pasted code may have been wrapped onto two lines.
        let last_two_lines = format!("{}\n{typed}", self.last_refused_line);
        let completes_a_code = last_two_lines.parse::<Code>().is_ok();
        if may_start_a_code(typed) || completes_a_code {
            return Some(TypedRequest::AcceptChallenge { pasted: last_two_lines });
        }
        self.last_refused_line = typed.to_owned();
        None
    }

    /// Splits `typed` into an entry's name and its options. The longest name is tried first,
    /// because "dragon tactics" starts with "dragon".
    fn parse_entry_and_options(&self, typed: &str) -> Option<TypedRequest> {
        let mut name_length = typed.len();
        loop {
            let (name, options) = typed.split_at(name_length);
            if let Some(request) = self.request_for_entry(name, options) {
                return Some(request);
            }
            // Move the name's last word to the options, or give up if only one word is left.
            name_length = name.rfind(' ')?;
        }
    }

    fn request_for_entry(&self, name: &str, options: &str) -> Option<TypedRequest> {
        let setup_of_current_game = None;
        let entry = find_answer(&self.entries, name, setup_of_current_game)?;
        let choice = match (entry, options) {
            (Answer::Game(kind), _) => MenuChoice::Play(parse_game_request(kind, options)?),
            (Answer::Daily, "") => MenuChoice::Daily(DailyGame::default()),
            (Answer::Daily, _) => MenuChoice::Daily(parse_word(options)?),
            (Answer::ResumeGame, "") => MenuChoice::Resume(self.game_to_resume.clone()?),
            (Answer::Puzzles, "") => MenuChoice::Puzzles,
            (Answer::Quit, "") => MenuChoice::Quit,
            (Answer::AcceptChallenge, "") => {
                return Some(TypedRequest::AcceptChallenge { pasted: String::new() });
            }
            _ => return None,
        };
        Some(TypedRequest::Choice(choice))
    }
}
