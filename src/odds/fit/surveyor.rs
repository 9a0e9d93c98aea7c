//! Solves one ranked map again and again, against dragons of any HP.

use std::collections::HashMap;

use crate::odds::fight::{Fidelity, Memory, Worth};
use crate::odds::roads::{Passage, Roads, Survey};
use crate::rules::Class;
use crate::rules::quest::{DragonHp, Map, Quest, Rank, Terms, Venture};

/// Makes the surveys of a fit. Its methods return `None` once the fit is no longer wanted.
pub struct Surveyor<'a> {
    class: Class,
    rank: Rank,
    map: Map,
    is_wanted: &'a dyn Fn() -> bool,
    memories: Vec<Memory>,
    /// The lairs solved exactly so far. A lair's worth doesn't depend on the roads to it.
    lairs: HashMap<Passage, Worth>,
}

impl<'a> Surveyor<'a> {
    pub fn new(
        cores: usize,
        class: Class,
        rank: Rank,
        map: Map,
        is_wanted: &'a dyn Fn() -> bool,
    ) -> Self {
        let memories = vec![Memory::default(); cores];
        Self { class, rank, map, is_wanted, memories, lairs: HashMap::new() }
    }

    pub fn venture(&self, dragon_hp: DragonHp) -> Venture {
        Venture { terms: Terms::Ranked { rank: self.rank, dragon_hp }, class: self.class }
    }

    pub fn start(&self, hp: DragonHp) -> Quest {
        Quest::start(self.venture(hp), self.map)
    }

    /// Solves `roads` roughly. The other passages are closed.
    pub fn sketch(&mut self, hp: DragonHp, roads: &Roads) -> Option<Survey> {
        self.complete(Survey::new(self.start(hp)), roads, Fidelity::Sketch)
    }

    /// Solves `roads` exactly. The other passages have the worth that they have `elsewhere`, or else
    /// they are closed.
    pub fn solve(
        &mut self,
        hp: DragonHp,
        roads: &Roads,
        elsewhere: Option<&Survey>,
    ) -> Option<Survey> {
        let (mut survey, terms) = (Survey::new(self.start(hp)), self.venture(hp).terms);
        let borrowed = elsewhere.iter().flat_map(|it| &it.entries);
        survey.entries.extend(borrowed.map(|(passage, it)| (passage.under(terms), it.clone())));
        let passages = || roads.passages().map(|it| it.under(terms));
        for passage in passages() {
            match self.lairs.get(&passage) {
                Some(worth) => survey.entries.insert(passage, worth.clone()),
                None => survey.entries.remove(&passage),
            };
        }
        let survey = self.complete(survey, roads, Fidelity::Exact)?;
        let lairs = passages().filter(|it| it.door.is_none());
        self.lairs.extend(lairs.map(|lair| (lair, survey.entries[&lair].clone())));
        Some(survey)
    }

    fn complete(
        &mut self,
        mut survey: Survey,
        roads: &Roads,
        fidelity: Fidelity,
    ) -> Option<Survey> {
        (self.is_wanted)().then(|| {
            survey.solve(roads, fidelity, &mut self.memories);
            survey
        })
    }
}
