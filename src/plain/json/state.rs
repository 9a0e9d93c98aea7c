//! The `state` that is sent to a script with each question. It holds what a player would see on
//! the screen, and nothing about future dice.
//!
//! A `blow` is the damage that the foe will deal this turn, unless the hero's action reduces it.

use serde::Serialize;

use super::by_action::ByAction;
use super::setup::SetupJson;
use crate::odds::Chance;
use crate::rules::dice::Roll;
use crate::rules::fight::{Blow, Creature, Fight, Move, Relics, Supplies};
use crate::rules::monsters::Monster;
use crate::rules::quest::{DOOR_ACTIONS, Map, Quest};
use crate::rules::rule_of_thumb::DoorStars;
use crate::rules::{BySide, Element, Game, Health, Preview, SeededGame, Side};

/// What a script is told of a game when it must choose.
#[derive(Serialize)]
pub struct State<'a> {
    #[serde(flatten)]
    game_fields: GameFields<'a>,
    /// These fields are left out while a champion or a door is being picked.
    #[serde(flatten)]
    turn_fields: Option<TurnFields>,
    #[serde(flatten)]
    setup: SetupJson,
    win_chance: Option<f64>,
}

/// The turn about to be played, and what each legal action would do.
#[derive(Serialize)]
struct TurnFields {
    turn: u32,
    previews: ByAction<Preview>,
}

/// The fields that depend on the kind of game, and on its current phase.
#[derive(Serialize)]
#[serde(untagged)]
enum GameFields<'a> {
    /// The pick of a champion in Elemental Monsters.
    Draft { candidates: [Monster; 3] },
    Monsters {
        #[serde(rename = "fight")]
        fight_number: u8,
        hero: Fighter<Monster>,
        foe: Fighter<Monster>,
    },
    /// This is never sent, because Knight vs Dragon asks no question.
    Dragon {},
    Tactics {
        hero: Fighter<RollAndSupplies<'a>>,
        foe: Fighter<TacticsDragon<'a>>,
        blow: Blow,
        /// The turns until the dragon's breath. 0 means this turn.
        turns_to_breath: Option<u32>,
    },
    Joust {
        #[serde(rename = "side")]
        side_to_play: Side,
        hero: Fighter<RollAndSupplies<'a>>,
        foe: Fighter<JoustDragon<'a>>,
        /// It is null until the dragon has chosen its move.
        blow: Option<Blow>,
        /// The damage of each move that the dragon can choose now.
        #[serde(rename = "blows")]
        damage_by_move: ByAction<u16>,
    },
    QuestDoors {
        hero: HeroAtDoors,
        stage: u8,
        map: Map,
        /// A rough rating of each door. Higher is better.
        stars: ByAction<i32>,
    },
    QuestFight {
        hero: Fighter<QuestHero<'a>>,
        foe: Fighter<QuestFoe<'a>>,
        blow: Blow,
        /// What each side adds to its roll when its element beats the other side's.
        #[serde(rename = "edge")]
        element_bonus: BySide<u16>,
        stage: u8,
        map: Map,
    },
}

/// One side of a fight: its health, and the `details` that its game adds.
#[derive(Serialize)]
struct Fighter<T> {
    wounded: bool,
    #[serde(flatten)]
    health: Health,
    #[serde(flatten)]
    details: T,
}

/// The details of the hero in Dragon Tactics and in a joust.
#[derive(Serialize)]
struct RollAndSupplies<'a> {
    roll: &'a Roll,
    /// Potions, and the focus that the hero spends on special attacks.
    #[serde(flatten)]
    supplies: Supplies,
}

#[derive(Serialize)]
struct TacticsDragon<'a> {
    roll: &'a Roll,
}

#[derive(Serialize)]
struct JoustDragon<'a> {
    roll: &'a Roll,
    #[serde(rename = "move")]
    chosen_move: Option<Move>,
    /// The moves that the dragon has left to choose from.
    hand: Vec<Move>,
}

#[derive(Serialize)]
struct HeroAtDoors {
    #[serde(flatten)]
    health: Health,
    #[serde(flatten)]
    inventory: Inventory,
}

/// What a quest's hero carries from stage to stage.
#[derive(Serialize)]
struct Inventory {
    potions: u8,
    element: Option<Element>,
    relics: Relics,
}

#[derive(Serialize)]
struct QuestHero<'a> {
    #[serde(flatten)]
    inventory: Inventory,
    roll: &'a Roll,
    focus: u8,
}

#[derive(Serialize)]
struct QuestFoe<'a> {
    #[serde(rename = "move")]
    move_this_turn: Move,
    name: Creature,
    element: Option<Element>,
    /// The damage that is added to each of the foe's blows.
    #[serde(rename = "might")]
    power: u16,
    /// The moves that the foe repeats, in order.
    moves: &'static [Move],
    roll: &'a Roll,
}

impl<'a> State<'a> {
    pub fn new(seeded_game: &'a SeededGame, win_chance: Option<Chance>) -> Self {
        let game = seeded_game.game();
        Self {
            game_fields: GameFields::new(game),
            turn_fields: TurnFields::new(game),
            setup: SetupJson::of(seeded_game),
            win_chance: win_chance.map(Chance::probability),
        }
    }
}

impl TurnFields {
    fn new(game: &Game) -> Option<Self> {
        let turn = game.current_turn()?;
        let mut previews = Vec::new();
        for action in game.legal_actions() {
            if let Some(preview) = game.preview(action) {
                previews.push((action, preview));
            }
        }
        Some(Self { turn, previews: ByAction::from_iter(previews) })
    }
}

impl<'a> GameFields<'a> {
    fn new(game: &'a Game) -> Self {
        match game {
            Game::Draft(draft) => Self::Draft { candidates: draft.candidates },
            Game::Monsters(monsters) => Self::Monsters {
                fight_number: monsters.fight_number,
                hero: Fighter::new(monsters.health.hero, monsters.fighters.hero),
                foe: Fighter::new(monsters.health.foe, monsters.fighters.foe),
            },
            Game::Dragon(_) => Self::Dragon {},
            Game::Tactics(fight) => Self::for_tactics(fight),
            Game::Quest(quest) => match quest.fight() {
                Some(fight) => Self::for_quest_fight(quest, fight),
                None => Self::for_quest_doors(quest),
            },
            Game::Joust(joust) => Self::for_joust(game, &joust.fight),
        }
    }

    fn for_tactics(fight: &'a Fight) -> Self {
        let dragon = TacticsDragon { roll: &fight.rolls.foe };
        Self::Tactics {
            hero: hero_with_supplies(fight),
            foe: Fighter::new(fight.position.health.foe, dragon),
            blow: fight.foe_blow(),
            turns_to_breath: fight.position.turns_to_smash(),
        }
    }

    fn for_joust(game: &Game, fight: &'a Fight) -> Self {
        let dragon = JoustDragon {
            roll: &fight.rolls.foe,
            chosen_move: fight.chosen_move(),
            hand: fight.moves_in_hand().collect(),
        };
        let mut damage_by_move = Vec::new();
        for action in game.legal_actions() {
            if let Some(blow) = game.blow_for(action) {
                damage_by_move.push((action, blow.total));
            }
        }
        Self::Joust {
            side_to_play: fight.side_to_play,
            hero: hero_with_supplies(fight),
            foe: Fighter::new(fight.position.health.foe, dragon),
            blow: if fight.chosen_move().is_some() { Some(fight.foe_blow()) } else { None },
            damage_by_move: ByAction::from_iter(damage_by_move),
        }
    }

    fn for_quest_doors(quest: &Quest) -> Self {
        let hp_and_potions = quest.hp_and_potions();
        let ratings = DoorStars::of_doors(&quest.map, quest.progress, hp_and_potions.potions);
        let mut stars = Vec::new();
        if let Some(ratings) = ratings {
            for (door, rating) in DOOR_ACTIONS.into_iter().zip(ratings) {
                stars.push((door, rating.total()));
            }
        }
        Self::QuestDoors {
            hero: HeroAtDoors { health: hp_and_potions.health, inventory: Inventory::new(quest) },
            stage: quest.progress.stage,
            map: quest.map,
            stars: ByAction::from_iter(stars),
        }
    }

    fn for_quest_fight(quest: &Quest, fight: &'a Fight) -> Self {
        let position = &fight.position;
        let encounter = position.encounter;
        let hero = QuestHero {
            inventory: Inventory::new(quest),
            roll: &fight.rolls.hero,
            focus: position.supplies.focus,
        };
        let foe = QuestFoe {
            move_this_turn: position.foe_move(),
            name: encounter.foe.creature,
            element: encounter.foe.element,
            power: encounter.foe.power,
            moves: encounter.foe.moves,
            roll: &fight.rolls.foe,
        };
        Self::QuestFight {
            hero: Fighter::new(position.health.hero, hero),
            foe: Fighter::new(position.health.foe, foe),
            blow: fight.foe_blow(),
            element_bonus: encounter.element_bonus(),
            stage: quest.progress.stage,
            map: quest.map,
        }
    }
}

fn hero_with_supplies(fight: &Fight) -> Fighter<RollAndSupplies<'_>> {
    let details = RollAndSupplies { roll: &fight.rolls.hero, supplies: fight.position.supplies };
    Fighter::new(fight.position.health.hero, details)
}

impl<T> Fighter<T> {
    fn new(health: Health, details: T) -> Self {
        Self { wounded: health.is_wounded(), health, details }
    }
}

impl Inventory {
    fn new(quest: &Quest) -> Self {
        let hero_stats = quest.progress.hero_stats;
        Self {
            potions: quest.hp_and_potions().potions,
            element: hero_stats.element,
            relics: hero_stats.relics,
        }
    }
}
