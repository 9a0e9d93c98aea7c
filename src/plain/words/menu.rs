//! The menu of plain mode.

use std::io::{self, Read, Write};

use strum::VariantArray;

use super::TextFrontEnd;
use crate::challenge::{BadCode, Code, FoundCodes, announces_a_code};
use crate::rules::daily::DailyGame;
use crate::rules::joust::{JoustSetup, Seats};
use crate::rules::{Difficulty, GameKind, Matchup, Setup};
use crate::session::GameRequest;
use crate::store::{GameId, Unfinished};
use crate::text::{Answer, parse, parse_rank};

/// What the player picked in the menu.
pub enum MenuChoice {
    Resume(GameId),
    Play(GameRequest),
    Daily(DailyGame),
    /// Text that holds a code.
    Accept(String),
    Puzzles,
    Quit,
}

/// What an answer to the menu comes to.
enum Pick {
    Made(MenuChoice),
    NeedsACode,
    /// A line with a code, or with the start of one.
    Pasted(String),
}

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    pub fn menu(&mut self) -> io::Result<MenuChoice> {
        let Unfinished { latest, damaged, .. } = self.services.unfinished();
        damaged.iter().try_for_each(|fault| self.narrator.say(&self.lang.say(fault)))?;
        let mut offered = Vec::from_iter(latest.as_ref().map(|_| Answer::Continue));
        offered.extend(GameKind::VARIANTS.iter().copied().map(Answer::Game));
        offered.extend([Answer::Daily, Answer::Puzzles, Answer::Friend, Answer::Quit]);
        let mut prompt: Vec<_> = offered.iter().map(|&it| self.narrator.label(it, None)).collect();
        prompt.extend([self.lang.setup_hint(), self.lang.which_game()]);

        let choice = |(name, rest): (&str, &str)| {
            Some(Pick::Made(match (offered.iter().find(|it| it.is_named(name, None))?, rest) {
                (&Answer::Game(kind), choices) => MenuChoice::Play(typed_wish(kind, choices)?),
                (Answer::Daily, "") => MenuChoice::Daily(DailyGame::default()),
                (Answer::Daily, game) => MenuChoice::Daily(parse(game)?),
                (Answer::Continue, "") => MenuChoice::Resume(latest.as_ref()?.id.clone()),
                (Answer::Puzzles, "") => MenuChoice::Puzzles,
                (Answer::Quit, "") => MenuChoice::Quit,
                (Answer::Friend, "") => return Some(Pick::NeedsACode),
                _ => return None,
            }))
        };
        // The line before may have ended in the first letters of a wrapped code.
        let mut last_line = String::new();
        let chosen = self.ask(&prompt.join("\n"), |typed| {
            // Try the longest name first, since "dragon tactics" starts as "dragon" does.
            let cuts = [typed.len()].into_iter().chain(typed.rmatch_indices(' ').map(|it| it.0));
            let named = cuts.map(|cut| typed.split_at(cut)).find_map(choice);
            let text = format!("{last_line}\n{typed}");
            if named.is_none() && (announces_a_code(typed) || text.parse::<Code>().is_ok()) {
                return Some(Pick::Pasted(text));
            }
            last_line = typed.to_owned();
            named
        })?;
        match chosen {
            Some(Pick::Made(choice)) => Ok(choice),
            Some(Pick::NeedsACode) => self.ask_for_a_code(String::new()),
            Some(Pick::Pasted(line)) => self.ask_for_a_code(line),
            None => Ok(MenuChoice::Quit),
        }
    }

    /// Adds lines to `text` until it holds a code, which mail may have wrapped. An empty line goes
    /// back to the menu.
    fn ask_for_a_code(&mut self, mut text: String) -> io::Result<MenuChoice> {
        loop {
            let prompt = match text.parse::<FoundCodes>() {
                Ok(codes) if self.services.are_all_own(&codes) => {
                    return self.ask_for_the_friends(text);
                }
                Ok(_) => return Ok(MenuChoice::Accept(text)),
                Err(BadCode::Missing) if text.is_empty() => self.lang.paste_the_code(),
                Err(why @ (BadCode::Missing | BadCode::Damaged | BadCode::Character(_))) => {
                    format!("{}\n{}", self.lang.say(why), self.lang.paste_the_rest())
                }
                // No further line can mend these.
                Err(why) => {
                    text.clear();
                    format!("{}\n{}", self.lang.say(why), self.lang.paste_the_code())
                }
            };
            match self.ask(&prompt, |typed| Some(typed.to_owned()))? {
                None => return Ok(MenuChoice::Quit),
                Some(line) if line.is_empty() => return self.menu(),
                Some(line) => text = format!("{text}\n{line}"),
            }
        }
    }

    /// Reads on past the player's own code, which a mail may quote above the friend's.
    fn ask_for_the_friends(&mut self, own: String) -> io::Result<MenuChoice> {
        let mut prompt = self.lang.code_is_your_own();
        let mut text = own.clone();
        while let Some(line) = self.ask(&prompt, |typed| Some(typed.to_owned()))? {
            if Answer::Friend.is_named(&line, None) {
                return Ok(MenuChoice::Accept(own));
            }
            if Answer::Quit.is_named(&line, None) {
                break;
            }
            text = format!("{text}\n{line}");
            match text.parse::<FoundCodes>() {
                Ok(codes) if self.services.are_all_own(&codes) => {
                    prompt = self.lang.paste_the_code();
                    if let Some(damage) = codes.damage {
                        prompt = format!("{}\n{prompt}", self.lang.say(damage));
                    }
                }
                _ => return Ok(MenuChoice::Accept(text)),
            }
        }
        Ok(MenuChoice::Quit)
    }
}

/// Reads a setup from words such as "hard mage". Returns `None` if one doesn't apply to this game.
fn typed_setup(kind: GameKind, typed: &str) -> Option<Setup> {
    let default = Setup::new(kind, Matchup::default(), true);
    typed.split_whitespace().try_fold(default, |setup, word| match (setup, parse(word)) {
        (Setup::Monsters { .. }, _) if Answer::Dice.is_named(word, None) => {
            Some(Setup::Monsters { draft: false })
        }
        (Setup::Monsters { .. }, _) => {
            Answer::Draft.is_named(word, None).then_some(Setup::Monsters { draft: true })
        }
        (Setup::Joust(joust_setup), _) if let Some(joust_setup) = typed_bout(joust_setup, word) => {
            Some(Setup::Joust(joust_setup))
        }
        (_, Some(difficulty)) => setup.with_difficulty(difficulty),
        (_, None) => setup.with_class(parse(word)?),
    })
}

/// Changes the dragon, the side or the rival of a joust, if `word` names one.
fn typed_bout(mut joust_setup: JoustSetup, word: &str) -> Option<JoustSetup> {
    match (parse(word), parse(word), parse(word)) {
        (Some(dragon), ..) => joust_setup.pairing.dragon = dragon,
        (_, Some(role), _) => {
            joust_setup.seats = Seats::new(role, joust_setup.seats.rival().unwrap_or_default())
        }
        (.., rival) => joust_setup.seats = Seats::new(joust_setup.seats.into(), rival?),
    }
    Some(joust_setup)
}

/// A quest is ranked unless a difficulty is named, and a number picks its rank, as in "3 mage".
fn typed_wish(kind: GameKind, typed: &str) -> Option<GameRequest> {
    let (ranks, others): (Vec<_>, Vec<_>) =
        typed.split_whitespace().partition(|word| parse_rank(word).is_some());
    let setup = typed_setup(kind, &others.join(" "))?;
    let is_ranked =
        kind.has_ranks() && others.iter().all(|word| parse::<Difficulty>(word).is_none());
    match setup.class().filter(|_| is_ranked) {
        Some(class) => {
            Some(GameRequest::Ranked(class, ranks.last().and_then(|word| parse_rank(word)?)))
        }
        None => ranks.is_empty().then_some(GameRequest::Setup(setup)),
    }
}
