//! Why one door beats the other.

use super::grammar::{ATechnique, TheElement, TheFoe, TheMove, TheRelic, Your};
use crate::coach::reason::{Asset, Clash, InTen, OtherRelic, Pair, Partner, Prize, Scope};
use crate::rules::fight::{Creature, Relic};
use crate::rules::{Element, Side};
use crate::text::game::names::Technique;
use crate::text::{Count, Lang, Say};

/// The foe that an element will meet. A dragon goes by its element.
#[derive(Clone, Copy)]
pub struct NextFoe(TheFoe, Element);

impl Say for NextFoe {
    fn say(self, lang: Lang) -> String {
        match self.0 {
            TheFoe(Creature::Dragon) => lang.say(DragonOf(self.1)),
            monster => lang.foe_ahead(monster),
        }
    }
}

struct DragonOf(Element);

names!(DragonOf {
    DragonOf(Element::Fire) => { En "the fire dragon" Fr "le dragon de feu" }
    DragonOf(Element::Water) => { En "the water dragon" Fr "le dragon d'eau" }
    DragonOf(Element::Air) => { En "the air dragon" Fr "le dragon d'air" }
});

/// What a relic does, with its amount, after its name.
struct Serves(Relic, u16);

names!(Serves {
    Serves(Relic::Whetstone, more) => { En "adds {more} to every attack" Fr "ajoute {more} à chaque attaque" }
    Serves(Relic::Lance, more) => { En "adds {more} to an attack" Fr "ajoute {more} à l'attaque" }
    Serves(Relic::Spikes, dealt) => { En "make every guard deal {dealt}" Fr "infligent {dealt} à chaque parade" }
    Serves(Relic::Pavise, _) => { En "lets a guard cut a blow to a third" Fr "réduit au tiers le coup paré" }
    Serves(Relic::Mail, less) => { En "takes {less} off every blow" Fr "ôte {less} à chaque coup reçu" }
    Serves(Relic::Crest, less) => { En "takes {less} off a blow" Fr "ôte {less} au coup reçu" }
    Serves(Relic::Firewater, dealt) => { En "makes every potion deal {dealt}" Fr "inflige {dealt} à chaque potion bue" }
    Serves(Relic::Chalice, _) => { En "makes every potion heal half as much again" Fr "renforce de moitié chaque potion" }
    Serves(Relic::Sigil, more) => { En "adds {more}" Fr "ajoute {more}" }
    Serves(Relic::Rosary, _) => { En "makes every attack build focus" Fr "donne de l'élan à chaque attaque" }
    Serves(Relic::Horn, more) => { En "adds {more} to your hits while you are wounded" Fr "ajoute {more} à vos coups sous 30 % de PV" }
    Serves(Relic::Prism, _) => { En "raises your bonus" Fr "porte votre bonus" }
    Serves(Relic::Salve, more) => { En "gives {more} more HP" Fr "rend {more} PV de plus" }
    Serves(Relic::Alembic, _) => { En "gives a potion" Fr "donne une potion" }
});

sentences! {
    foe_ahead(foe: TheFoe) { En "{foe} ahead" Fr "{foe} qui suit" }
    element_wins(element: TheElement, foe: NextFoe) { En "{element} beats {foe}" Fr "{element} bat {foe}" }
    element_kept_wins(element: TheElement, foe: NextFoe) {
        En "camping keeps {element}, which beats {foe}"
        Fr "le camp vous laisse {element}, qui bat {foe}"
    }
    element_is_safe(foe: NextFoe, element: TheElement) {
        En "{foe} doesn't beat {element}"
        Fr "{foe} ne bat pas {element}"
    }
    element_kept_is_safe(element: TheElement, foe: NextFoe) {
        En "camping keeps {element}, which {foe} doesn't beat"
        Fr "le camp vous laisse {element}, que {foe} ne bat pas"
    }
    element_loses(foe: NextFoe, element: TheElement) {
        En "{foe} would beat {element}"
        Fr "{foe} battrait {element}"
    }
    by_edge(clause: String, edge: u16) { En "{clause} (+{edge} to your rolls)" Fr "{clause} (+{edge} à vos jets)" }
    by_prism(clause: String, edge: u16) { En "{clause} (+{edge} with the prism)" Fr "{clause} (+{edge} avec le prisme)" }
    if_you_camp(clause: &str, stage: u8) {
        En "{clause} if you camp at stage {stage}"
        Fr "{clause} si vous campez à l'étape {stage}"
    }
    other_element_loses(clause: &str, element: TheElement, edge: u16) {
        En "{clause}; {element} would give it +{edge}"
        Fr "{clause} ; {element} lui donnerait +{edge}"
    }
    other_element_draws(clause: &str, element: TheElement) {
        En "{clause}; {element} would not"
        Fr "{clause} ; {element}, non"
    }

    in_the_lair(does: &str) { En "{does} in the lair" Fr "{does} face au dragon" }
    in_fights(does: &str, fights: Count) { En "{does}, for {fights}" Fr "{does}, pendant {fights}" }
    at_the_last_rest(does: &str) { En "{does} just before the dragon" Fr "{does} juste avant le dragon" }
    at_rests(does: &str, rests: u8) {
        En "{does} at each of the {rests} rests to come"
        Fr "{does} à chacun des {rests} repos à venir"
    }
    to_each(does: &str, technique: String) { En "{does} to every {technique}" Fr "{does} à chaque {technique}" }
    toward(does: &str, technique: ATechnique) { En "{does} for {technique}" Fr "{does}, pour {technique}" }
    on_throws(does: &str, often: InTen) { En "{does} {often} against the dragon" Fr "{does} {often} face au dragon" }
    on_move(does: &str, made: TheMove) {
        En "{does}, and counts most on {made} in the lair"
        Fr "{does}, surtout utile sur {made} du dragon"
    }
    to_edge(does: &str, edge: u16, foe: TheFoe) { En "{does} to {edge} against {foe}" Fr "{does} à {edge} contre {foe}" }
    with_your(does: &str, relic: Your) { En "{does}, paired with {relic}" Fr "{does}, en duo avec {relic}" }
    with_one_ahead(does: &str, relic: TheRelic, stage: u8) {
        En "{does}, paired with {relic} of stage {stage}"
        Fr "{does}, en duo avec {relic} de l'étape {stage}"
    }
    outdoes(does: &str, other: TheRelic) {
        En "{does}; you would get less from {other}"
        Fr "{does} ; vous gagneriez moins avec {other}"
    }
    outdoes_camp(does: &str) {
        En "{does}; the camp gives no relic"
        Fr "{does} ; le camp n'offre pas de relique"
    }
    only_on_guard(does: &str, other: TheRelic) {
        En "{does}; {other} would act only on a guard"
        Fr "{does} ; pour {other}, il faut parer"
    }
    only_on_potion(does: &str, other: TheRelic) {
        En "{does}; {other} would act only on a potion"
        Fr "{does} ; pour {other}, il faut boire"
    }
    only_with_focus(does: &str, other: TheRelic) {
        En "{does}; {other} would act only on a technique"
        Fr "{does} ; pour {other}, il faut de l'élan"
    }
    acts_seldom(does: &str, other: TheRelic, often: InTen) {
        En "{does}; {other} would act only {often}"
        Fr "{does} ; {other} n'agirait que {often}"
    }
    comes_late(does: &str, other: TheRelic) {
        En "{does}; too few rests are left for {other}"
        Fr "{does} ; il reste trop peu de repos pour {other}"
    }
    idle_in_the_lair(does: &str, other: TheRelic) {
        En "{does}; {other} would do nothing against the dragon"
        Fr "{does} ; {other} serait inutile face au dragon"
    }

    costs_less(easy: TheFoe, low: u16, hard: TheFoe, high: u16) {
        En "{easy} will cost you about {low} HP, and {hard} {high}"
        Fr "{easy} vous coûtera environ {low} PV, et {hard} {high}"
    }
    foe_you_beat(easy: TheFoe, low: u16, hard: TheFoe, high: u16) {
        En "your element beats {easy}, which will cost you about {low} HP, and {hard} {high}"
        Fr "votre élément bat {easy}, qui vous coûtera environ {low} PV, et {hard} {high}"
    }
    foe_that_beats_you(easy: TheFoe, low: u16, hard: TheFoe, high: u16) {
        En "{hard} beats your element, and would cost you about {high} HP, {easy} {low}"
        Fr "{hard} bat votre élément et vous coûterait environ {high} PV, {easy} {low}"
    }
    would_cost_more(hard: TheFoe, more: u16) {
        En "{hard} would cost about {more} HP more"
        Fr "{hard} coûterait environ {more} PV de plus"
    }
    would_fell_you(hp: u16, foe: TheFoe, often: InTen) {
        En "at {hp} HP, {foe} would fell you {often}"
        Fr "à {hp} PV, {foe} vous abattrait {often}"
    }
    behind_this_one(clause: &str, often: InTen) {
        En "{clause}; behind this door you fall {often}"
        Fr "{clause} ; ici, vous tombez {often}"
    }
    camp_spares(foe: TheFoe, toll: u16) {
        En "{foe} would cost you about {toll} HP"
        Fr "{foe} vous coûterait environ {toll} PV"
    }
    for_too_little(clause: &str, next: TheFoe) {
        En "{clause} just before {next}, and its prize doesn't make up for that"
        Fr "{clause} juste avant {next}, ce que son butin ne compense pas"
    }
    camp_refills(potions: Count, next: TheFoe) {
        En "the camp gives you {potions} for {next}"
        Fr "le camp vous rend {potions} pour {next}"
    }
    and_besides(first: &str, second: &str) { En "{first}, and {second}" Fr "{first}, et {second}" }
    what_is_more(first: &str, second: &str) { En "{first}. Also, {second}" Fr "{first}. De plus, {second}" }
}

impl Lang {
    /// The clauses that tell why a door is better, from the fullest to the barest.
    pub(super) fn better_door(self, first: Asset, second: Option<Asset>) -> Vec<String> {
        let (first, second) = (self.asset(first), second.and_then(|it| self.asset(it).pop()));
        // The barest wording says too little for the part that counts most, unless it is the only one.
        let ample = &first[..(first.len() - 1).max(1)];
        let both =
            second.iter().flat_map(|second| ample.iter().map(|it| self.what_is_more(it, second)));
        both.chain(first.clone()).collect()
    }

    /// There is always one wording at least.
    fn asset(self, asset: Asset) -> Vec<String> {
        let the = |species| TheFoe(Creature::Monster(species));
        match asset {
            Asset::Element(clash) => self.clash(clash),
            Asset::Relic(prize) => self.prize(prize),
            Asset::Toll { foes, tolls, edge } => {
                let (Pair { best: easy, other: hard }, Pair { best: low, other: high }) =
                    (foes.map(the), tolls);
                let why = edge.map(|side| match side {
                    Side::Hero => self.foe_you_beat(easy, low, hard, high),
                    Side::Foe => self.foe_that_beats_you(easy, low, hard, high),
                });
                let rest = [
                    self.costs_less(easy, low, hard, high),
                    self.would_cost_more(hard, high - low),
                ];
                why.into_iter().chain(rest).collect()
            }
            Asset::Safety { foe, hp, falls } => {
                let risk = self.would_fell_you(hp, the(foe), falls.other);
                let own = (falls.best > InTen(0)).then(|| self.behind_this_one(&risk, falls.best));
                own.into_iter().chain([risk]).collect()
            }
            Asset::Camp { potions: 0, next, foe, toll } => {
                let spared = self.camp_spares(the(foe), toll);
                vec![self.for_too_little(&spared, TheFoe(next)), spared]
            }
            Asset::Camp { potions, next, foe, toll } => {
                let refill = self.camp_refills(Count::Potions(potions), TheFoe(next));
                vec![self.and_besides(&refill, &self.camp_spares(the(foe), toll)), refill]
            }
        }
    }

    fn clash(self, clash: Clash) -> Vec<String> {
        let Clash { edges, is_kept, .. } = clash;
        let Pair { best: own, other } = clash.elements.map(TheElement);
        let foe = NextFoe(TheFoe(clash.foe), clash.foes_element);
        let (plain, bare) = match (edges.best.hero, is_kept) {
            (0, true) => (self.element_kept_is_safe(own, foe), self.element_loses(foe, other)),
            (0, false) => (self.element_is_safe(foe, own), self.element_loses(foe, other)),
            (_, true) => (self.element_kept_wins(own, foe), self.element_wins(own, foe)),
            (_, false) => (self.element_wins(own, foe), self.element_wins(own, foe)),
        };
        let sized = match edges.best.hero {
            0 => plain.clone(),
            edge if clash.has_prism => self.by_prism(plain.clone(), edge),
            edge => self.by_edge(plain.clone(), edge),
        };
        let compared = |clause: &str| match edges.other.foe {
            0 => self.other_element_draws(clause, other),
            edge => self.other_element_loses(clause, other, edge),
        };
        let camped = clash.camp.map(|stage| compared(&self.if_you_camp(&sized, stage)));
        camped.into_iter().chain([compared(&sized), compared(&plain), bare]).collect()
    }

    fn prize(self, Prize { relic, other, scope, partner }: Prize) -> Vec<String> {
        let does =
            format!("{} {}", self.say(TheRelic(relic)), self.say(Serves(relic, relic.amount())));
        let placed = match scope {
            Scope::Fights(1) => self.in_the_lair(&does),
            Scope::Fights(fights) => self.in_fights(&does, Count::Fights(fights)),
            Scope::Rests(1) => self.at_the_last_rest(&does),
            Scope::Rests(rests) => self.at_rests(&does, rests),
            Scope::Technique(class) if relic == Relic::Rosary => {
                self.toward(&does, ATechnique(class))
            }
            Scope::Technique(class) => {
                self.to_each(&does, self.say(Technique(class)).to_lowercase())
            }
            Scope::Throws(often) => self.on_throws(&does, often),
            Scope::Move(made) => self.on_move(&does, TheMove(Creature::Dragon, made)),
            Scope::Edge(foe, edge) => self.to_edge(&does, edge, TheFoe(foe)),
        };
        let paired = partner.map(|Partner { relic, stage }| match stage {
            Some(stage) => self.with_one_ahead(&placed, TheRelic(relic), stage),
            None => self.with_your(&placed, Your(relic)),
        });
        // These scopes add to a clause that is whole without them.
        let bare =
            if matches!(scope, Scope::Fights(_) | Scope::Move(_)) { does } else { placed.clone() };
        let clauses: Vec<_> = paired.into_iter().chain([placed]).collect();
        let compared =
            clauses.iter().flat_map(|it| [self.against_other_relic(it, other), it.clone()]);
        compared.chain([bare]).collect()
    }

    /// Adds what the other door has instead, and what that lacks if its scope shows it.
    fn against_other_relic(self, does: &str, other: Option<OtherRelic>) -> String {
        let Some(OtherRelic { relic, scope }) = other else { return self.outdoes_camp(does) };
        match scope {
            Some(Scope::Throws(often @ InTen(1..=4))) => {
                self.acts_seldom(does, TheRelic(relic), often)
            }
            Some(Scope::Rests(..=2)) => self.comes_late(does, TheRelic(relic)),
            None | Some(Scope::Edge(Creature::Monster(_), _)) => {
                self.idle_in_the_lair(does, TheRelic(relic))
            }
            Some(_) => match relic {
                Relic::Spikes | Relic::Pavise => self.only_on_guard(does, TheRelic(relic)),
                Relic::Firewater | Relic::Chalice => self.only_on_potion(does, TheRelic(relic)),
                Relic::Sigil => self.only_with_focus(does, TheRelic(relic)),
                _ => self.outdoes(does, TheRelic(relic)),
            },
        }
    }
}
