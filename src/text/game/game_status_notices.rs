//! The notices that warn the player of a game's special terms. A challenge allows no help. A practice
//! game or a coached game is counted apart in the statistics, and can't change a class's Quest rank.

use crate::session::GameStatusNotice;

names!(GameStatusNotice {
    GameStatusNotice::Daily => {
        En "Daily challenge: one attempt, and no help until the end."
        Fr "Défi du jour : un seul essai, et aucune aide avant la fin."
    }
    GameStatusNotice::ExpiredDaily => {
        En "This challenge can no longer count for its day: it is now practice."
        Fr "Ce défi a expiré : il compte désormais comme un entraînement."
    }
    GameStatusNotice::FriendsChallenge => {
        En "A friend's challenge: the same dice, and no help until the end."
        Fr "Défi d'un ami : les mêmes dés, et aucune aide avant la fin."
    }
    GameStatusNotice::Practice => {
        En "Practice: this game counts separately."
        Fr "Entraînement : cette partie compte à part."
    }
    GameStatusNotice::RankedPractice => {
        En "Practice: this quest moves no rank."
        Fr "Entraînement : cette quête ne changera pas votre rang."
    }
    GameStatusNotice::CoachJustAsked => {
        En "With help, a win won't count."
        Fr "Avec de l'aide, la victoire ne comptera pas."
    }
    GameStatusNotice::CoachAskedEarlier => {
        En "You had help in this game, so a win counts separately."
        Fr "Vous avez reçu de l'aide : une victoire comptera à part."
    }
    GameStatusNotice::BelowClassRank => {
        En "This class has gone up since the quest began, so it moves no rank."
        Fr "Cette classe a été promue entre-temps : la quête ne changera pas son rang."
    }
});
