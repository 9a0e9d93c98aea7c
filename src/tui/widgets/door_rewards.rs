//! The lower half of the card that describes a door in a quest. It lists what the hero gains there.
//!
//! The room behind a door holds a monster or a camp. A beaten monster gives the hero a relic and
//! the monster's element. A camp refills the potions. The last room is the dragon's lair. Stars are
//! a rough score for each reward, and let the player compare two doors.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::road::RoomPosition;
use crate::rules::Element;
use crate::rules::fight::{Encounter, HeroStats, Relic};
use crate::rules::quest::{Quest, QuestProgress};
use crate::rules::rule_of_thumb::{DoorStars, LAST_CAMP_STARS, Reward, STARS_PER_MISSING_POTION};
use crate::text::{Count, Lang, Stars, wrap};
use crate::tui::theme;

/// A row each for a heading, a relic's name and the new element, and three for the relic's effect.
pub const HEIGHT: u16 = 6;
/// The lair has no reward, so it needs rows only for a heading and two sentences.
pub const LAIR_HEIGHT: u16 = 3;

/// Describes what a room gives, in lines of `width` columns.
pub struct DoorRewards<'a> {
    pub quest: &'a Quest,
    /// The room may be further along the quest than the doors that the hero now faces.
    pub room: RoomPosition,
    pub width: u16,
    pub lang: Lang,
}

impl DoorRewards<'_> {
    pub fn lines(&self) -> Vec<Line<'static>> {
        let potions = self.quest.hp_and_potions().potions;
        let stars_by_door = DoorStars::of_doors(&self.quest.map, self.progress_at_room(), potions);
        // Only the lair has no stars.
        let Some(stars_by_door) = stars_by_door else { return self.lair_lines() };
        let stars = stars_by_door[self.room.door];
        match stars.reward {
            Reward::Relic(relic) => self.relic_lines(relic, stars),
            Reward::Camp { missing_potions, is_last } => {
                self.camp_lines(missing_potions, is_last, stars)
            }
        }
    }

    /// The hero's progress on reaching this room, supposing no new relic or element on the way.
    fn progress_at_room(&self) -> QuestProgress {
        self.room.progress_on_arrival(self.quest)
    }

    /// Returns the fight against the dragon, as if the hero went to it straight from this room.
    fn dragon_fight(&self) -> Encounter {
        let map = &self.quest.map;
        self.progress_at_room().after_door(map, self.room.door).dragon_encounter(map.dragon_element)
    }

    fn relic_lines(&self, relic: Relic, stars: DoorStars) -> Vec<Line<'static>> {
        let lang = self.lang;
        let name = Span::styled(lang.say(relic), theme::RELIC.bold());
        let mut lines = vec![
            self.heading(lang.monster_rewards_heading(), Some(stars)),
            self.with_stars(name.into(), Stars::of_relic(relic)),
        ];
        let mut effect = lang.relic_effect(relic);
        if let Some(average_gain) = lang.describe_average_gain(relic, self.progress_at_room()) {
            effect += &format!(" {average_gain}");
        }
        lines.extend(wrap(&effect, self.width).into_iter().map(Line::from));
        if let Some(line) = self.element_line(stars) {
            lines.push(line);
        }
        lines
    }

    /// For a camp further along the quest, this gives no total of stars and no element line, since
    /// the hero's potions and element may change on the way.
    fn camp_lines(
        &self,
        missing_potions: u8,
        is_last_camp: bool,
        stars: DoorStars,
    ) -> Vec<Line<'static>> {
        let lang = self.lang;
        let is_at_current_stage = self.room.is_at_current_stage(self.quest);
        let mut lines = Vec::new();
        if is_at_current_stage {
            let refill = match missing_potions {
                0 => lang.no_potion_to_refill(),
                _ => lang.potions_to_refill(Count::Potions(missing_potions)),
            };
            lines.push(self.heading(lang.camp_rewards_heading(), Some(stars)));
            lines.push(self.with_stars(refill.into(), stars_for_potions(missing_potions)));
        } else {
            lines.push(self.heading(lang.camp_rewards_heading(), None));
            lines.push(self.with_stars(lang.each_potion_to_refill().into(), stars_for_potions(1)));
        }
        if is_last_camp {
            let last_camp_stars = Stars(LAST_CAMP_STARS.into());
            lines.push(self.with_stars(lang.last_camp_before_lair().into(), last_camp_stars));
        }
        lines.push(format!("{}.", lang.you_keep_your_element()).into());
        if is_at_current_stage && let Some(line) = self.element_line(stars) {
            lines.push(line);
        }
        lines
    }

    fn lair_lines(&self) -> Vec<Line<'static>> {
        let lang = self.lang;
        let fight = self.dragon_fight();
        let best_element = element_that_beats(self.quest.map.dragon_element);
        let hero_stats = HeroStats { element: Some(best_element), ..fight.hero_stats };
        let fight_with_best_element = Encounter { hero_stats, ..fight };
        let bonus = fight_with_best_element.element_bonus().hero;
        let advice = lang.best_element_for_lair(lang.say(best_element).to_lowercase(), bonus);
        vec![
            self.heading(lang.lair_label(), None),
            lang.how_to_win_the_quest().into(),
            Line::styled(advice, theme::GOOD.not_bold()),
        ]
    }

    /// Names the hero's element after this room, and says who would then have a bonus in the lair.
    fn element_line(&self, stars: DoorStars) -> Option<Line<'static>> {
        let lang = self.lang;
        let fight = self.dragon_fight();
        let element = fight.hero_stats.element?;
        // The label is empty because the element's name has a coloured span of its own.
        let colon_and_bonus = lang.labelled(String::new(), lang.element_bonus_in_lair(fight));
        let bonus_style = element_bonus_style(fight).unwrap_or(theme::REGULAR);
        let bonus_span = Span::styled(colon_and_bonus, bonus_style);
        let spans = vec![theme::element_name(element, lang), bonus_span];
        Some(self.with_stars(spans.into(), Stars(stars.element_stars())))
    }

    /// Returns `title`, a horizontal line across the card, and then the total of `stars`.
    fn heading(&self, title: String, stars: Option<DoorStars>) -> Line<'static> {
        let total_text = match stars {
            Some(stars) => format!(" {}", self.lang.say(Count::Stars(stars.total()))),
            None => String::new(),
        };
        let total = Span::styled(total_text, theme::CAUTION.bold());
        let title_width = usize::from(self.width).saturating_sub(total.width());
        let title_and_dashes = format!("{:─<title_width$}", title + " ");
        Line::from(vec![Span::styled(title_and_dashes, theme::FAINT), total])
    }

    /// Adds `stars` to `line`, at the right edge of the card.
    fn with_stars(&self, mut line: Line<'static>, stars: Stars) -> Line<'static> {
        let Stars(star_count) = stars;
        let style = if star_count < 0 { theme::DAMAGE_TAKEN } else { theme::CAUTION };
        let remaining_width = usize::from(self.width).saturating_sub(line.width());
        line.push_span(Span::styled(format!("{:>remaining_width$}", self.lang.say(stars)), style));
        line
    }
}

fn element_that_beats(element: Element) -> Element {
    // The three elements form a circle: A beats B, B beats C, and C beats A.
    let beaten_element = element.beats();
    beaten_element.beats()
}

fn stars_for_potions(potion_count: u8) -> Stars {
    Stars((potion_count * STARS_PER_MISSING_POTION).into())
}

/// The colour of good news if the hero has the element bonus, and of bad news if the foe has it.
pub fn element_bonus_style(encounter: Encounter) -> Option<Style> {
    let bonus = encounter.element_bonus();
    if bonus.hero > 0 {
        Some(theme::GOOD.not_bold())
    } else if bonus.foe > 0 {
        Some(theme::DAMAGE_TAKEN)
    } else {
        None
    }
}
