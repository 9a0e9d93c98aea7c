//! The menu of plain mode.

use std::io::{self, Read, Write};

use strum::VariantArray;

use super::Words;
use crate::challenge::{BadCode, Code};
use crate::rules::daily::DailyGame;
use crate::rules::joust::{Bout, Seats};
use crate::rules::{Difficulty, Kind, Matchup, Setup};
use crate::session::Wish;
use crate::store::{GameId, Unfinished};
use crate::text::{Answer, parse, parse_rank};

/// How many earlier lines may be the start of a wrapped code.
const WRAPPED_LINES: usize = 64;

/// What the player picked in the menu.
pub enum MenuChoice {
    Resume(GameId),
    Play(Wish),
    Daily(DailyGame),
    Accept(Box<Code>),
    Puzzles,
    Quit,
}

/// What an answer to the menu comes to.
enum Pick {
    Made(MenuChoice),
    NeedsACode,
}

impl<R: Read, W: Write> Words<'_, R, W> {
    pub fn menu(&mut self) -> io::Result<MenuChoice> {
        let Unfinished { latest, damaged, .. } = self.library.unfinished();
        damaged.iter().try_for_each(|fault| self.narrator.say(&self.lang.say(fault)))?;
        let mut offered = Vec::from_iter(latest.as_ref().map(|_| Answer::Continue));
        offered.extend(Kind::VARIANTS.iter().copied().map(Answer::Game));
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
        let chosen = self.ask(&prompt.join("\n"), |typed| {
            // Try the longest name first, since "dragon tactics" starts as "dragon" does.
            let cuts = [typed.len()].into_iter().chain(typed.rmatch_indices(' ').map(|it| it.0));
            let pasted = || Some(Pick::Made(MenuChoice::Accept(Box::new(typed.parse().ok()?))));
            cuts.map(|cut| typed.split_at(cut)).find_map(choice).or_else(pasted)
        })?;
        match chosen {
            Some(Pick::Made(choice)) => Ok(choice),
            Some(Pick::NeedsACode) => self.ask_for_a_code(),
            None => Ok(MenuChoice::Quit),
        }
    }

    /// Asks until the latest lines make a code, which mail may have wrapped. An empty one goes back to the menu.
    fn ask_for_a_code(&mut self) -> io::Result<MenuChoice> {
        let (mut prompt, mut lines) = (self.lang.paste_the_code(), Vec::new());
        while let Some(typed) = self.ask(&prompt, |typed| Some(typed.to_owned()))? {
            let alone = typed.parse::<Code>();
            lines.push(typed);
            let wrapped = (0..lines.len()).find_map(|first| lines[first..].concat().parse().ok());
            prompt = match wrapped.map_or(alone, Ok) {
                Ok(code) => return Ok(MenuChoice::Accept(code.into())),
                Err(BadCode::Empty) => return self.menu(),
                Err(why) => format!("{}\n{}", self.lang.say(why), self.lang.paste_the_rest()),
            };
            lines.drain(..lines.len().saturating_sub(WRAPPED_LINES));
        }
        Ok(MenuChoice::Quit)
    }
}

/// Reads a setup from words such as "hard mage". Returns `None` if one doesn't apply to this game.
fn typed_setup(kind: Kind, typed: &str) -> Option<Setup> {
    let default = Setup::new(kind, Matchup::default(), false);
    typed.split_whitespace().try_fold(default, |setup, word| match (setup, parse(word)) {
        (Setup::Monsters { .. }, _) => {
            Answer::Draft.is_named(word, None).then_some(Setup::Monsters { draft: true })
        }
        (Setup::Joust(bout), _) if let Some(bout) = typed_bout(bout, word) => {
            Some(Setup::Joust(bout))
        }
        (_, Some(difficulty)) => setup.with_difficulty(difficulty),
        (_, None) => setup.with_class(parse(word)?),
    })
}

/// Changes the dragon, the side or the rival of a joust, if `word` names one.
fn typed_bout(mut bout: Bout, word: &str) -> Option<Bout> {
    match (parse(word), parse(word), parse(word)) {
        (Some(dragon), ..) => bout.pairing.dragon = dragon,
        (_, Some(role), _) => bout.seats = Seats::new(role, bout.seats.rival().unwrap_or_default()),
        (.., rival) => bout.seats = Seats::new(bout.seats.into(), rival?),
    }
    Some(bout)
}

/// A quest is ranked unless a difficulty is named, and a number picks its rank, as in "3 mage".
fn typed_wish(kind: Kind, typed: &str) -> Option<Wish> {
    let (ranks, others): (Vec<_>, Vec<_>) =
        typed.split_whitespace().partition(|word| parse_rank(word).is_some());
    let setup = typed_setup(kind, &others.join(" "))?;
    let is_ranked =
        kind == Kind::Quest && others.iter().all(|word| parse::<Difficulty>(word).is_none());
    match setup.class().filter(|_| is_ranked) {
        Some(class) => Some(Wish::Ranked(class, ranks.last().and_then(|word| parse_rank(word)?))),
        None => ranks.is_empty().then_some(Wish::Setup(setup)),
    }
}
