//! The `state` of a question: all that the screen shows of a game, and nothing about dice to come.

use serde::{Serialize, Serializer};

use super::setup::SetupJson;
use crate::odds::Chance;
use crate::rules::dice::Roll;
use crate::rules::fight::{Blow, Creature, Fight, Foe, Move, Relics, Supplies};
use crate::rules::joust::Joust;
use crate::rules::monsters::Monster;
use crate::rules::quest::{DOORS, Map, Quest};
use crate::rules::rule_of_thumb::DoorStars;
use crate::rules::{Action, BySide, Element, Game, Health, Preview, SeededGame, Side};

#[derive(Serialize)]
pub struct State<'a> {
    #[serde(flatten)]
    scene: Scene<'a>,
    /// A draft and a quest's doors belong to no turn.
    #[serde(flatten)]
    turn: Option<ComingTurn>,
    #[serde(flatten)]
    setup: SetupJson,
    win_chance: Option<f64>,
}

/// An object with a field for each action, in the order given.
pub struct ByAction<T>(pub Vec<(Action, T)>);

impl<T: Serialize> Serialize for ByAction<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(action, value)| (action, value)))
    }
}

#[derive(Serialize)]
struct ComingTurn {
    turn: u32,
    previews: ByAction<Preview>,
}

/// The fields that depend on the game, and on where it stands.
#[derive(Serialize)]
#[serde(untagged)]
enum Scene<'a> {
    Draft {
        candidates: [Monster; 3],
    },
    Monsters {
        fight: u8,
        hero: Fighter<Monster>,
        foe: Fighter<Monster>,
    },
    /// Knight vs Dragon asks no question.
    Dragon {},
    Tactics {
        hero: Fighter<Rolled<'a, Supplies>>,
        foe: Fighter<Rolled<'a, ()>>,
        blow: Blow,
        turns_to_breath: Option<u32>,
    },
    Joust {
        side: Side,
        hero: Fighter<Rolled<'a, Supplies>>,
        foe: Fighter<Rolled<'a, Cards>>,
        /// There is no blow until the dragon has laid its move.
        blow: Option<Blow>,
        /// The blow of each move that it can lay.
        blows: ByAction<u16>,
    },
    Doors {
        hero: Traveller,
        stage: u8,
        map: Map,
        /// Each door's stars, by the rule of thumb.
        stars: ByAction<i32>,
    },
    QuestFight {
        hero: Fighter<QuestHero<'a>>,
        foe: Fighter<QuestFoe<'a>>,
        blow: Blow,
        edge: BySide<u16>,
        stage: u8,
        map: Map,
    },
}

/// One side of a fight, with the fields `T` that its game adds.
#[derive(Serialize)]
struct Fighter<T> {
    wounded: bool,
    #[serde(flatten)]
    health: Health,
    #[serde(flatten)]
    more: T,
}

/// A side's dice in Tactics or a joust, and what it can spend.
#[derive(Serialize)]
struct Rolled<'a, T> {
    roll: &'a Roll,
    #[serde(flatten)]
    supplies: T,
}

/// What the dragon of a joust has laid this turn, and what it has left.
#[derive(Serialize)]
struct Cards {
    #[serde(rename = "move")]
    laid: Option<Move>,
    hand: Vec<Move>,
}

/// A quest's hero between two fights.
#[derive(Serialize)]
struct Traveller {
    #[serde(flatten)]
    health: Health,
    #[serde(flatten)]
    pack: Pack,
}

/// What a quest's hero carries from stage to stage.
#[derive(Serialize)]
struct Pack {
    potions: u8,
    element: Option<Element>,
    relics: Relics,
}

#[derive(Serialize)]
struct QuestHero<'a> {
    #[serde(flatten)]
    pack: Pack,
    roll: &'a Roll,
    focus: u8,
}

#[derive(Serialize)]
struct QuestFoe<'a> {
    #[serde(rename = "move")]
    coming: Move,
    name: Creature,
    element: Option<Element>,
    #[serde(rename = "might")]
    power: u16,
    moves: &'static [Move],
    roll: &'a Roll,
}

impl<'a> State<'a> {
    pub fn new(seeded_game: &'a SeededGame, chance: Option<Chance>) -> Self {
        let game = seeded_game.game();
        let previews =
            game.legal_actions().filter_map(|action| Some((action, game.preview(action)?)));
        let turn =
            game.turn().map(|turn| ComingTurn { turn, previews: ByAction(previews.collect()) });
        Self {
            scene: Scene::of(game),
            turn,
            setup: SetupJson::of(seeded_game),
            win_chance: chance.map(Chance::value),
        }
    }
}

impl<'a> Scene<'a> {
    fn of(game: &'a Game) -> Self {
        match game {
            Game::Draft(draft) => Self::Draft { candidates: draft.candidates },
            Game::Monsters(game) => Self::Monsters {
                fight: game.fight,
                hero: Fighter::new(game.health.hero, game.fighters.hero),
                foe: Fighter::new(game.health.foe, game.fighters.foe),
            },
            Game::Dragon(_) => Self::Dragon {},
            Game::Tactics(fight @ Fight { position, rolls, .. }) => Self::Tactics {
                hero: Fighter::new(
                    position.health.hero,
                    Rolled { roll: &rolls.hero, supplies: position.supplies },
                ),
                foe: Fighter::new(position.health.foe, Rolled { roll: &rolls.foe, supplies: () }),
                blow: fight.blow(),
                turns_to_breath: position.turns_to_smash(),
            },
            Game::Quest(quest) => Self::of_quest(quest),
            Game::Joust(Joust {
                fight: fight @ Fight { position, rolls, chooser, .. }, ..
            }) => {
                let blow = fight.chosen_move().map(|_| fight.blow());
                let cards =
                    Cards { laid: fight.chosen_move(), hand: fight.moves_in_hand().collect() };
                let blows =
                    game.legal_actions().filter_map(|lay| Some((lay, game.blow(lay)?.total)));
                Self::Joust {
                    side: *chooser,
                    hero: Fighter::new(
                        position.health.hero,
                        Rolled { roll: &rolls.hero, supplies: position.supplies },
                    ),
                    foe: Fighter::new(
                        position.health.foe,
                        Rolled { roll: &rolls.foe, supplies: cards },
                    ),
                    blow,
                    blows: ByAction(blows.collect()),
                }
            }
        }
    }

    fn of_quest(quest: &'a Quest) -> Self {
        let (loadout, reserves, stage, map) =
            (quest.progress.loadout, quest.reserves(), quest.progress.stage, quest.map);
        let pack =
            Pack { potions: reserves.potions, element: loadout.element, relics: loadout.relics };
        let Some(fight @ Fight { position, rolls, .. }) = quest.fight() else {
            let stars = DoorStars::of_doors(&map, quest.progress, reserves.potions);
            let totals = stars.into_iter().flatten().map(DoorStars::total);
            let stars = ByAction(DOORS.into_iter().zip(totals).collect());
            let hero = Traveller { health: reserves.health, pack };
            return Self::Doors { hero, stage, map, stars };
        };
        let Foe { creature: name, element, power, moves, .. } = position.encounter.foe;
        let hero = QuestHero { pack, roll: &rolls.hero, focus: position.supplies.focus };
        let foe =
            QuestFoe { coming: position.foe_move(), name, element, power, moves, roll: &rolls.foe };
        Self::QuestFight {
            hero: Fighter::new(position.health.hero, hero),
            foe: Fighter::new(position.health.foe, foe),
            blow: fight.blow(),
            edge: position.encounter.element_bonus(),
            stage,
            map,
        }
    }
}

impl<T> Fighter<T> {
    fn new(health: Health, more: T) -> Self {
        Self { wounded: health.is_wounded(), health, more }
    }
}
