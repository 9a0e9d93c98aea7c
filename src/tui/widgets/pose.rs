//! The poses that a character can be drawn in.

use strum::{IntoStaticStr, VariantArray};

use crate::rules::Health;
use crate::rules::fight::Move;

/// Which of a character's pictures is shown. As a string, a pose is the name that the sprite files
/// give to the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Pose {
    Healthy,
    Wounded,
    Fallen,
    Victory,
    Attack,
    Guard,
    // Smash, Shell and Lunge are moves of a foe. The poses below show a foe preparing the move.
    Smash,
    Shell,
    Lunge,
    #[strum(serialize = "smash wounded")]
    SmashWounded,
    #[strum(serialize = "shell wounded")]
    ShellWounded,
    #[strum(serialize = "lunge wounded")]
    LungeWounded,
}

impl Pose {
    /// Returns the pose of a fighter that is doing nothing.
    pub fn idle(health: Health) -> Self {
        if health.is_knocked_out() {
            Self::Fallen
        } else if health.is_wounded() {
            Self::Wounded
        } else {
            Self::Healthy
        }
    }

    /// Returns the pose of a foe that is about to make `next_move`. Most moves use the idle pose.
    pub fn before_move(next_move: Move, health: Health) -> Self {
        match (next_move, Self::idle(health)) {
            (Move::Smash, Self::Healthy) => Self::Smash,
            (Move::Smash, Self::Wounded) => Self::SmashWounded,
            (Move::Shell, Self::Healthy) => Self::Shell,
            (Move::Shell, Self::Wounded) => Self::ShellWounded,
            (Move::Lunge, Self::Healthy) => Self::Lunge,
            (Move::Lunge, Self::Wounded) => Self::LungeWounded,
            (_, idle_pose) => idle_pose,
        }
    }
}
