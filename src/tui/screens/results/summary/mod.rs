//! The summary of a finished game: its result, a few sentences about it, and what to play next.
//! After a ranked quest, it also shows whether the hero's class is *promoted* to a higher rank.

mod epilogue;
mod legend;
mod main_page;
mod outcome;
mod promotion;
mod sharing;

use std::time::Duration;

use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::coach::ComparedPlayer;
use crate::rules::daily::DailyGame;
use crate::rules::quest::Rank;
use crate::rules::{Ending, SeededGame, Setup};
use crate::session::RankChoice;
use crate::store::{Record, SeedOrigin};
use crate::text::{HelpTopic, Lang};
use crate::tui::context::{Context, ReviewTask};
use crate::tui::keys::{Binding, Clicks};
use crate::tui::navigation::{Screen, Transition};
use crate::tui::screens::overlays::{LogScreen, ReplayScreen, ReviewScreen, SendCodeScreen};
use crate::tui::widgets::buttons::{self, Button};
use crate::tui::widgets::page;
use promotion::PromotionView;
use sharing::Sharing;

/// The screen that shows how one game ended.
pub struct SummaryScreen {
    page: Page,
    /// The page may not turn at once, since a background job may be deciding which page is next.
    is_page_turn_pending: bool,
    record: Record,
    /// Which daily challenge the game is, if any. This is set even if the daily was played late.
    daily: Option<(DailyGame, Date)>,
    ending: Ending,
    review_task: ReviewTask,
    /// Shows whether the class moves up a rank. Every ranked quest has one, and no other game.
    promotion: Option<PromotionView>,
    /// `None` unless the game is a daily challenge that was played on its own day.
    daily_sharing: Option<Sharing>,
    can_challenge_a_friend: bool,
    selected_button: usize,
}

/// The pages of the summary, in their order. Most games have only the last.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    /// Celebrates a quest that is won.
    Epilogue,
    /// Celebrates a class's first win at the last rank.
    Legend,
    Main,
}

/// What the player can ask of the summary.
#[derive(Clone, Copy)]
pub enum Command {
    NextPage,
    SelectButton(usize),
    OpenReview,
    OpenReplay,
    /// Opens the list of everything that happened in the game.
    OpenLog,
    ChallengeAFriend,
    CopyDailyResult,
    StartNewGame,
    StartRematch,
    RetrySameDice,
    GoToMenu,
}

impl Screen for SummaryScreen {
    type Command = Command;

    fn bindings(&self, context: &Context) -> Vec<Binding<Command>> {
        let lang = context.lang();
        if self.page != Page::Main {
            let results_label = lang.results_key_label();
            return vec![Binding::confirm(results_label, Command::NextPage)];
        }
        let buttons = self.buttons(lang);
        let mut bindings =
            buttons::keys(&buttons, self.selected_button, Command::SelectButton, lang);
        let replay = Binding::letter(lang.replay_label().to_lowercase(), 'p', Command::OpenReplay);
        bindings.push(replay);
        if self.has_choices() {
            // The log has no button in a game with choices, so its key goes in the footer.
            bindings.push(self.log_button(lang).footer_binding());
        }
        let menu = Binding::letter(lang.menu_label().to_lowercase(), 'm', Command::GoToMenu);
        bindings.push(menu.hidden_from_footer());
        bindings
    }

    fn draw(&self, frame: &mut Frame, area: Rect, context: &Context) -> Clicks<Command> {
        let seeded_game = &self.record.seeded_game;
        let click_to_turn_page = vec![(page::body(area), Command::NextPage)];
        match self.page {
            Page::Epilogue => {
                epilogue::draw(frame, area, seeded_game, self.ending, context.lang());
                click_to_turn_page
            }
            Page::Legend => {
                legend::draw(frame, area, seeded_game, context.lang());
                click_to_turn_page
            }
            Page::Main => self.draw_main_page(frame, area, context.locale),
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let record = &self.record;
        match command {
            Command::NextPage => {
                self.is_page_turn_pending = true;
                None
            }
            Command::SelectButton(index) => {
                self.selected_button = index;
                None
            }
            Command::CopyDailyResult => {
                if let Some(sharing) = &mut self.daily_sharing {
                    sharing.request_copy();
                }
                None
            }
            Command::OpenReview => {
                let review = ReviewScreen::new(record.clone(), ComparedPlayer::You, context);
                Some(Transition::open_overlay(review))
            }
            Command::OpenReplay => {
                Some(Transition::open_overlay(ReplayScreen::new(record.clone(), context)))
            }
            Command::OpenLog => Some(Transition::open_overlay(LogScreen::new(&record.seeded_game))),
            Command::ChallengeAFriend => {
                Some(Transition::open_overlay(SendCodeScreen::new(record.clone(), context)))
            }
            Command::StartNewGame => Some(self.start_new_game(context)),
            Command::StartRematch => {
                let session = context.services.start_rematch(record, (context.generate_seed)());
                Some(Transition::Start(session))
            }
            Command::RetrySameDice => {
                let unplayed_game = record.seeded_game.rewound_to(0);
                // The player has seen these dice, so the new game only counts as practice.
                Some(Transition::start_new_game(unplayed_game, SeedOrigin::Practice, context))
            }
            Command::GoToMenu => Some(Transition::OpenMenu),
        }
    }

    fn tick(&mut self, elapsed: Duration, context: &mut Context) -> Option<Transition> {
        if self.is_page_turn_pending
            && let Some(next_page) = self.next_page()
        {
            self.page = next_page;
            self.is_page_turn_pending = false;
            // A second tap on Enter must not press a button on the new page.
            context.repeat_filter.block_tapped_keys();
        }
        if self.page != Page::Main {
            return None;
        }
        if let Some(sharing) = &mut self.daily_sharing {
            sharing.copy_if_requested(context);
        }
        if let Some(promotion) = &mut self.promotion {
            promotion.advance(elapsed);
        }
        None
    }

    fn time_until_next_frame(&self) -> Option<Duration> {
        self.promotion.as_ref()?.time_until_next_frame()
    }

    fn skip_animation(&mut self) {
        if self.page == Page::Main
            && let Some(promotion) = &mut self.promotion
        {
            promotion.skip_animation();
        }
    }

    fn help_topic(&self) -> Option<HelpTopic> {
        Some(match self.page {
            Page::Epilogue => HelpTopic::for_game(&self.record.seeded_game),
            Page::Legend => HelpTopic::Ranks,
            Page::Main => HelpTopic::Game(self.setup().kind()),
        })
    }
}

impl SummaryScreen {
    /// Opens on the main page.
    pub fn new(record: Record, context: &mut Context) -> Self {
        let ending = record.seeded_game.ending().expect("only a finished game has results");
        let review_task = context.request_review(&record.seeded_game);
        let daily_share_task = context.remember_finished_daily(&record);
        let daily_sharing = daily_share_task.map(Sharing::new);
        let speed = context.settings.speed;
        let promotion =
            context.request_promotion(&record).map(|task| PromotionView::new(task, speed));
        Self {
            page: Page::Main,
            is_page_turn_pending: false,
            daily: record.matching_daily(context.services.today()),
            can_challenge_a_friend: record.challenge_code().is_ok(),
            record,
            ending,
            review_task,
            promotion,
            daily_sharing,
            selected_button: 0,
        }
    }

    /// Opens on the epilogue if the game is a quest that is won, and otherwise on the main page.
    pub fn with_epilogue_if_any(record: Record, context: &mut Context) -> Self {
        let is_quest = record.seeded_game.game().quest().is_some();
        let mut summary = Self::new(record, context);
        if is_quest && summary.ending.won {
            summary.page = Page::Epilogue;
        }
        summary
    }

    fn setup(&self) -> Setup {
        self.record.seeded_game.setup()
    }

    /// Whether the player had choices to make. In Knight vs Dragon, the dice decide everything.
    fn has_choices(&self) -> bool {
        self.setup().kind().has_choices()
    }

    /// Returns `None` if there is no next page, or if the next page isn't known yet.
    fn next_page(&self) -> Option<Page> {
        match self.page {
            Page::Epilogue => self.page_after_epilogue(),
            Page::Legend => Some(Page::Main),
            Page::Main => None,
        }
    }

    /// Returns `None` while a background job is finding out whether the legend page is earned.
    fn page_after_epilogue(&self) -> Option<Page> {
        if self.setup().rank() != Some(Rank::LAST) {
            return Some(Page::Main);
        }
        let promotion = self.promotion.as_ref()?;
        let is_first_win = promotion.is_first_win_at_last_rank()?;
        Some(if is_first_win { Page::Legend } else { Page::Main })
    }

    /// Starts another game like this one. A new ranked quest is played at the class's current rank,
    /// since a quest at a lower rank can't earn a promotion.
    fn start_new_game(&self, context: &Context) -> Transition {
        let setup = self.setup();
        let seed = (context.generate_seed)();
        if let Some(promotion) = &self.promotion
            && let Some(class) = setup.class()
        {
            let promotion_task = promotion.task.clone();
            return Transition::start_after_loading(context, move |services| {
                // The quest that has just ended may be about to change the class's rank.
                promotion_task.wait();
                Ok(services.start_ranked_quest(class, RankChoice::Current, seed))
            });
        }
        Transition::start_new_game(SeededGame::new(setup, seed), SeedOrigin::Random, context)
    }

    fn buttons(&self, lang: Lang) -> Vec<Button<Command>> {
        let new_game = Button::with_char_key('n', lang.new_game_button(), Command::StartNewGame);
        // Without choices there is nothing to review, and the same dice would end the same way.
        if !self.has_choices() {
            return vec![self.log_button(lang), new_game];
        }
        let mut buttons = vec![Button::review(Command::OpenReview, lang)];
        if self.setup().is_between_two_people() {
            let rematch_label = lang.rematch_label();
            buttons.push(Button::with_char_key('n', rematch_label, Command::StartRematch));
        } else {
            buttons.push(new_game);
            buttons.push(Button::with_char_key(
                'r',
                lang.same_dice_button(),
                Command::RetrySameDice,
            ));
        }
        if self.can_challenge_a_friend {
            buttons.push(Button::with_char_key(
                'f',
                lang.challenge_button(),
                Command::ChallengeAFriend,
            ));
        }
        if self.daily_sharing.is_some() {
            buttons.push(Button::with_char_key('c', lang.share_button(), Command::CopyDailyResult));
        }
        buttons
    }

    fn log_button(&self, lang: Lang) -> Button<Command> {
        Button::with_char_key('l', lang.log_name(self.setup().kind()), Command::OpenLog)
    }
}
