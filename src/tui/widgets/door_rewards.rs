//! The lower half of a door's card: what the door leaves the hero with, and the stars of each part.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::road::RoomPosition;
use crate::rules::fight::{Encounter, Loadout, Relic};
use crate::rules::quest::{Quest, QuestProgress};
use crate::rules::rule_of_thumb::{DoorStars, LAST_CAMP_STARS, Reward, STARS_PER_MISSING_POTION};
use crate::text::{Count, Lang, Stars, wrap};
use crate::tui::theme;

/// A heading, a relic's name, three rows of what it does, and the element.
pub const HEIGHT: u16 = 6;
/// The lair has no prize, only a heading and two sentences.
pub const LAIR_HEIGHT: u16 = 3;

/// What the room at `spot` gives, in lines of `width` columns.
pub struct DoorRewards<'a> {
    pub quest: &'a Quest,
    pub spot: RoomPosition,
    pub width: u16,
    pub lang: Lang,
}

impl DoorRewards<'_> {
    pub fn lines(&self) -> Vec<Line<'static>> {
        let potions = self.quest.reserves().potions;
        let Some(stars) = DoorStars::of_doors(&self.quest.map, self.place(), potions) else {
            return self.lair();
        };
        let stars = stars[self.spot.door];
        match stars.reward {
            Reward::Relic(relic) => self.relic(relic, stars),
            Reward::Camp { missing_potions, is_last } => self.camp(missing_potions, is_last, stars),
        }
    }

    fn place(&self) -> QuestProgress {
        self.spot.place(self.quest)
    }

    /// The last fight, were the hero to come to it straight from this room.
    fn lair_fight(&self) -> Encounter {
        let map = &self.quest.map;
        self.place().after_door(map, self.spot.door).against_dragon(map.dragon)
    }

    fn relic(&self, relic: Relic, stars: DoorStars) -> Vec<Line<'static>> {
        let lang = self.lang;
        let name = Span::styled(lang.say(relic), theme::RELIC.bold());
        let mut lines = vec![
            self.heading(lang.you_win_both(), Some(stars)),
            self.with_stars(name.into(), Stars::of_relic(relic)),
        ];
        let mut effect = lang.relic_effect(relic);
        if let Some(average) = lang.relic_average(relic, self.place()) {
            effect += &format!(" {average}");
        }
        for words in wrap(&effect, self.width) {
            lines.push(words.into());
        }
        lines.extend(self.element(stars));
        lines
    }

    /// Of a camp further on, only the rule is known: the hero's potions and element may change first.
    fn camp(&self, missing_potions: u8, is_last: bool, stars: DoorStars) -> Vec<Line<'static>> {
        let lang = self.lang;
        let is_here = self.spot.is_here(self.quest);
        let (potions, counted) = match missing_potions {
            _ if !is_here => (lang.each_potion_to_refill(), 1),
            0 => (lang.no_potion_to_refill(), 0),
            missing => (lang.potions_to_refill(Count::Potions(missing)), missing),
        };
        let mut lines = vec![
            self.heading(lang.camp_gives(), is_here.then_some(stars)),
            self.with_stars(potions.into(), Stars((counted * STARS_PER_MISSING_POTION).into())),
        ];
        if is_last {
            lines.push(self.with_stars(lang.last_camp().into(), Stars(LAST_CAMP_STARS.into())));
        }
        lines.push(format!("{}.", lang.element_kept()).into());
        if is_here {
            lines.extend(self.element(stars));
        }
        lines
    }

    fn lair(&self) -> Vec<Line<'static>> {
        let lang = self.lang;
        let lair = self.lair_fight();
        // On a wheel of three, two steps on is the element that beats the dragon's.
        let best = self.quest.map.dragon.beats().beats();
        let loadout = Loadout { element: Some(best), ..lair.loadout };
        let bonus = Encounter { loadout, ..lair }.element_bonus().hero;
        let advice = lang.arrive_with(lang.say(best).to_lowercase(), bonus);
        vec![
            self.heading(lang.lair(), None),
            lang.lair_does().into(),
            Line::styled(advice, theme::GOOD.not_bold()),
        ]
    }

    /// The element that the hero would leave with, and how it fares against the dragon's.
    fn element(&self, stars: DoorStars) -> Option<Line<'static>> {
        let lang = self.lang;
        let lair = self.lair_fight();
        let edge = lang.labelled(String::new(), lang.edge_in_the_lair(lair));
        let words = Line::from(vec![
            theme::named(lair.loadout.element?, lang),
            Span::styled(edge, edge_style(lair).unwrap_or(theme::PLAIN)),
        ]);
        Some(self.with_stars(words, Stars(stars.element_stars())))
    }

    /// A rule across the card, which ends in the sum of the stars under it.
    fn heading(&self, words: String, stars: Option<DoorStars>) -> Line<'static> {
        let sum = match stars {
            Some(stars) => format!(" {}", self.lang.say(Count::Stars(stars.total()))),
            None => String::new(),
        };
        let sum = Span::styled(sum, theme::CAUTION.bold());
        let rule_width = usize::from(self.width).saturating_sub(sum.width());
        let rule = Span::styled(format!("{:─<rule_width$}", words + " "), theme::FAINT);
        Line::from(vec![rule, sum])
    }

    fn with_stars(&self, mut line: Line<'static>, stars: Stars) -> Line<'static> {
        let style = if stars.0 < 0 { theme::HURT } else { theme::CAUTION };
        let room = usize::from(self.width).saturating_sub(line.width());
        line.push_span(Span::styled(format!("{:>room$}", self.lang.say(stars)), style));
        line
    }
}

/// The colour of an encounter's edge, if either side has one.
pub fn edge_style(encounter: Encounter) -> Option<Style> {
    match encounter.element_bonus() {
        edge if edge.hero > 0 => Some(theme::GOOD.not_bold()),
        edge if edge.foe > 0 => Some(theme::HURT),
        _ => None,
    }
}
