//! The coach's reasons.

use super::{Lang, Say};
use crate::odds::{Advice, Reason};
use crate::rules::Setup;

sentences! {
    coach_says(action: String, reason: Reason) {
        En "Coach: {action}. {reason}"
        Fr "Coach : {action}. {reason}"
    }
    best() { En "best" Fr "le meilleur choix" }
    best_candidate(strength: u16, intelligence: u16) {
        En "Strength {strength} with intelligence {intelligence} has the best odds."
        Fr "Force {strength} et intelligence {intelligence} offrent les meilleures chances."
    }
    it_kills() {
        En "It ends the fight before you can be hit."
        Fr "Le combat s'achève avant que l'ennemi ne frappe."
    }
    hopeless() {
        En "You can't win from here, so go down fighting."
        Fr "C'est perdu : autant tomber les armes à la main."
    }
    only_way_to_survive() { En "Anything else is fatal." Fr "Tout autre choix est fatal." }
    healing_outpaces(gain: u16) {
        En "You gain {gain} HP on balance, and will need it in the fights to come."
        Fr "Vous y gagnez {gain} PV en vue des prochains combats."
    }
    healing_falls_behind(healing: u16, taken: u16) {
        En "Healing gains nothing here: at most +{healing} HP, then −{taken}."
        Fr "Se soigner ne sert à rien : +{healing} PV au plus, puis −{taken}."
    }
    no_need_to_heal() {
        En "Healing now would not improve your odds."
        Fr "Vous soigner maintenant n'améliorerait pas vos chances."
    }
    good_trade(dealt: u16, taken: u16) {
        En "Dealing {dealt} for {taken} is a fair trade, and it spends nothing."
        Fr "Bon échange : {dealt} contre {taken}, sans rien dépenser."
    }
    save_focus_for_breath() {
        En "Keep your focus: the breath comes next turn."
        Fr "Gardez votre élan : le souffle arrive au prochain tour."
    }
    press_on(dealt: u16) {
        En "With these dice, dealing {dealt} is worth taking the blow."
        Fr "Mieux vaut infliger {dealt}, quitte à encaisser le coup."
    }
    soften_breath(spared: u16) {
        En "The breath hits twice as hard: halving it saves {spared} HP."
        Fr "Le souffle frappe double : le parer préserve {spared} PV."
    }
    attack_is_fatal() {
        En "Attacking is fatal, and this is your best way to survive."
        Fr "Attaquer serait fatal ; mieux vaut parer."
    }
    delay_rage() {
        En "Attacking now would enrage the dragon without killing it."
        Fr "Attaquer ferait enrager le dragon sans le tuer."
    }
    regain_focus(spared: u16) {
        En "It saves {spared} HP and builds focus for your technique."
        Fr "Cela préserve {spared} PV et vous rend de l'élan."
    }
    soften_blow(spared: u16) {
        En "Saving {spared} HP is worth more than this roll."
        Fr "Préserver {spared} PV vaut mieux que ce jet."
    }
    good_potion(regained: u16) {
        En "A potion gives back {regained} HP now: it isn't worth waiting for more."
        Fr "Une potion rend {regained} PV maintenant : inutile d'attendre mieux."
    }
    hits_harder(extra: u16) {
        En "It deals {extra} more than a plain attack."
        Fr "Cela inflige {extra} de plus qu'une attaque."
    }
    spares_you(spared: u16) {
        En "You strike and still save {spared} HP."
        Fr "Vous frappez tout en préservant {spared} PV."
    }
    best_odds() {
        En "It leaves you the best odds."
        Fr "C'est ce qui vous laisse les meilleures chances."
    }
}

impl Say for Reason {
    fn say(self, lang: Lang) -> String {
        match self {
            Self::BestCandidate { strength, intelligence } => {
                lang.best_candidate(strength, intelligence)
            }
            Self::Kills => lang.it_kills(),
            Self::Hopeless => lang.hopeless(),
            Self::OnlyWayToSurvive => lang.only_way_to_survive(),
            Self::HealingOutpaces { gain } => lang.healing_outpaces(gain),
            Self::HealingFallsBehind { healing, taken } => {
                lang.healing_falls_behind(healing, taken)
            }
            Self::NoNeedToHeal => lang.no_need_to_heal(),
            Self::GoodTrade { dealt, taken } => lang.good_trade(dealt, taken),
            Self::SaveFocusForBreath => lang.save_focus_for_breath(),
            Self::PressOn { dealt } => lang.press_on(dealt),
            Self::SoftenBreath { spared } => lang.soften_breath(spared),
            Self::AttackIsFatal => lang.attack_is_fatal(),
            Self::DelayRage => lang.delay_rage(),
            Self::RegainFocus { spared } => lang.regain_focus(spared),
            Self::SoftenBlow { spared } => lang.soften_blow(spared),
            Self::GoodPotion { regained } => lang.good_potion(regained),
            Self::HitsHarder { extra } => lang.hits_harder(extra),
            Self::SparesYou { spared } => lang.spares_you(spared),
            Self::BestOdds => lang.best_odds(),
        }
    }
}

impl Lang {
    pub fn advice(self, advice: &Advice, setup: Setup) -> String {
        self.coach_says(self.action(advice.best, setup), advice.reason)
    }
}
