//! One game in plain mode, from its introduction to its last turn.

use std::io::{self, Read, Write};

use super::TextFrontEnd;
use crate::coach::Advice;
use crate::rules::joust::JoustSetup;
use crate::rules::{Event, Game, SeededGame, Setup};
use crate::session::{HelpLevel, NextStep, Session, random_seed};
use crate::store::Record;
use crate::text::{Answer, Count, PreciseChance};

/// What the player did when asked for an action.
enum PlayerDecision {
    /// The player played an action or changed the map, so there are new events to print.
    ChangedTheGame,
    /// The player asked for the next turns to be played without a question.
    StartedAutoplay,
    Quit,
}

impl<R: Read, W: Write> TextFrontEnd<'_, R, W> {
    /// Returns the finished game, or `None` if the player quits before the end.
    pub(super) fn play_game(&mut self, mut session: Session) -> io::Result<Option<Record>> {
        self.print_introduction(&session)?;
        self.print_turns_played_if_resumed(session.seeded_game())?;
        self.print_dice_if_resumed_mid_turn(session.seeded_game())?;
        self.print_latest_events(&mut session)?;
        loop {
            match session.next_step() {
                NextStep::RivalsAction | NextStep::RepeatedAction | NextStep::FastForwardedTurn => {
                    session.play_automatic_step();
                    self.print_latest_events(&mut session)?;
                }
                NextStep::AskPlayer => match self.ask_player_and_apply_answer(&mut session)? {
                    PlayerDecision::ChangedTheGame => self.print_latest_events(&mut session)?,
                    PlayerDecision::StartedAutoplay => {}
                    PlayerDecision::Quit => {
                        self.print_how_to_resume(&session)?;
                        return Ok(None);
                    }
                },
                NextStep::End => {
                    self.print_ending(&session)?;
                    return Ok(Some(session.record().clone()));
                }
            }
        }
    }

    fn print_introduction(&mut self, session: &Session) -> io::Result<()> {
        let lang = self.lang;
        let setup = session.seeded_game().setup();
        self.narrator.print_title(&lang.say(setup))?;
        if let Some(rank) = setup.rank() {
            let title = lang.rank_title(rank);
            let how_hard_it_is = lang.describe_rank_difficulty(rank);
            self.narrator.print_line(&format!("{title}. {how_hard_it_is}."))?;
        }
        if let Setup::Monsters { .. } = setup
            && session.seeded_game().actions().is_empty()
        {
            self.narrator.print_line(&lang.monsters_story())?;
        }
        if let Setup::Joust(JoustSetup { pairing, seats }) = setup {
            // With no computer opponent, two people play.
            let who_plays = match seats.rival() {
                Some(computer) => lang.labelled(lang.rival_label(), lang.describe_rival(computer)),
                None => lang.describe_sides(session.record().match_score, pairing.class),
            };
            self.narrator.print_line(&who_plays)?;
        }
        Ok(())
    }

    fn print_turns_played_if_resumed(&mut self, seeded_game: &SeededGame) -> io::Result<()> {
        let is_under_way = !seeded_game.actions().is_empty() && seeded_game.ending().is_none();
        if is_under_way {
            let turns_played = Count::Turns(seeded_game.game().turns_played());
            self.narrator.print_line(&self.lang.resumed_after(turns_played))?;
        }
        Ok(())
    }

    /// In a joust, the dice fall before the dragon chooses its move. So a game resumed just after
    /// that move has no dice in its latest events, although the hero needs them to choose.
    fn print_dice_if_resumed_mid_turn(&mut self, seeded_game: &SeededGame) -> io::Result<()> {
        let has_dragon_just_chosen =
            matches!(seeded_game.latest_events(), [Event::DragonMoveChosen { .. }]);
        if has_dragon_just_chosen {
            let is_dice = |event: &Event| matches!(event, Event::Dice { .. });
            let last_dice_event = seeded_game.all_events().filter(is_dice).last();
            self.narrator.print_events(last_dice_event.as_slice(), seeded_game.setup())?;
        }
        Ok(())
    }

    fn print_latest_events(&mut self, session: &mut Session) -> io::Result<()> {
        self.print_whether_game_counts(session)?;
        let seeded_game = session.seeded_game();
        self.narrator.print_events(seeded_game.latest_events(), seeded_game.setup())
    }

    /// Prints any new notice on whether the game counts towards statistics and ranks.
    fn print_whether_game_counts(&mut self, session: &mut Session) -> io::Result<()> {
        if let Some(notice) = session.take_game_status_notice() {
            self.narrator.print_line(&self.lang.say(notice))?;
        }
        Ok(())
    }

    fn ask_player_and_apply_answer(&mut self, session: &mut Session) -> io::Result<PlayerDecision> {
        self.narrator.print_position(session.seeded_game().game())?;
        if session.help_level(self.settings) == HelpLevel::ChanceShown {
            self.print_win_chance(session.seeded_game())?;
        }
        let commands = self.extra_commands_allowed_now(session);
        let is_new_map_offered = commands.contains(&Answer::NewMap);
        if is_new_map_offered {
            self.narrator.print_line(&self.lang.harsh_map_warning())?;
        }
        let question = self.question_for_this_turn(session);
        loop {
            let typed_answer = self.ask_for_action(session.seeded_game(), &commands, &question)?;
            match typed_answer.unwrap_or_else(|| answer_at_end_of_input(session)) {
                Answer::Coach => self.consult_coach(session)?,
                Answer::Act(action) => {
                    session.play(action).expect("the action is legal");
                    return Ok(PlayerDecision::ChangedTheGame);
                }
                Answer::NewMap => {
                    session.change_map(random_seed());
                    return Ok(PlayerDecision::ChangedTheGame);
                }
                Answer::Repeat => {
                    session.start_repeating();
                    return Ok(PlayerDecision::StartedAutoplay);
                }
                Answer::SkipToEnd => {
                    session.start_fast_forward();
                    return Ok(PlayerDecision::StartedAutoplay);
                }
                // The only other answer that `ask_for_action` returns is Quit.
                _ => return Ok(PlayerDecision::Quit),
            }
        }
    }

    fn print_win_chance(&mut self, seeded_game: &SeededGame) -> io::Result<()> {
        let setup = seeded_game.setup();
        let solver = self.services.solvers().get_or_solve_for_game(seeded_game);
        let chance = PreciseChance(solver.chance(seeded_game.game()));
        // When two people play, the sentence names the hero's class instead of saying "you".
        let sentence = match setup.class_if_two_people_play() {
            Some(class) => self.lang.class_chance_with_best_play(class, chance),
            None => self.lang.win_chance_sentence(setup.kind(), chance),
        };
        self.narrator.print_line(&format!("{sentence}."))
    }

    /// Returns the answers, other than game actions, that are allowed only at some moments.
    fn extra_commands_allowed_now(&self, session: &Session) -> Vec<Answer> {
        let mut commands = Vec::new();
        if session.can_ask_coach() {
            commands.push(Answer::Coach);
        }
        if session.action_to_repeat().is_ok() {
            commands.push(Answer::Repeat);
        }
        if session.can_skip_to_end() {
            commands.push(Answer::SkipToEnd);
        }
        let solvers = self.services.solvers();
        if session.can_change_map()
            && solvers.get_or_solve_for_game(session.seeded_game()).is_map_too_hard()
        {
            commands.push(Answer::NewMap);
        }
        commands
    }

    fn question_for_this_turn(&self, session: &Session) -> String {
        let game = session.seeded_game().game();
        let question = match game {
            Game::Monsters(_) => self.lang.your_order_prompt(),
            _ => self.lang.your_move_prompt(),
        };
        if session.seeded_game().setup().is_between_two_people()
            && let Some(whose_turn) = self.lang.whose_turn(game, session.record().match_score)
        {
            return format!("{whose_turn}. {question}");
        }
        question
    }

    fn consult_coach(&mut self, session: &mut Session) -> io::Result<()> {
        // A coached game can't earn a rank or extend a winning streak, and the notice says so.
        session.mark_coached();
        self.print_whether_game_counts(session)?;
        let seeded_game = session.seeded_game();
        let solver = self.services.solvers().get_or_solve_for_game(seeded_game);
        if let Some(advice) = Advice::of(&solver, seeded_game.game()) {
            self.narrator.print_advice(&advice, seeded_game.setup())?;
        }
        Ok(())
    }

    fn print_how_to_resume(&mut self, session: &Session) -> io::Result<()> {
        // `is_saved` is reliable only once the pending saves have finished.
        self.services.wait_for_saves();
        if !session.is_saved() {
            return Ok(());
        }
        // A retry plays a finished game again from one of its turns, and is resumed by its id.
        let instructions = if session.record().is_retry {
            self.lang.retry_is_saved(self.lang.say(session.id()))
        } else {
            self.lang.saved_for_later()
        };
        self.narrator.print_line(&instructions)
    }
}

/// When the input runs out, a game that needs no more choices is still played to its end.
fn answer_at_end_of_input(session: &Session) -> Answer {
    if session.can_skip_to_end() { Answer::SkipToEnd } else { Answer::Quit }
}
