//! Ranking candidates: the steps that narrow a Baron's pick down to one thing.

use std::hint::select_unpredictable;

use super::{Baron, Flow, Halt, ThingSet, each};
use crate::{
    action::Action,
    ids::{Id, Space},
    rules::{
        LogicFace,
        baron::{Kind, Narrowing},
    },
    state::{Phase, Step},
};

/// Where `reasons` keeps that of the option that a `FirstOf` took.
pub(super) const OPTION: usize = Kind::COUNT;

impl<'a> Baron<'a> {
    /// Whether anything is left. The Baron then looks at it, and at its city and Building.
    #[inline(never)]
    pub(super) fn pick(&mut self, kind: Kind, steps: &[Narrowing], why: &str) -> Flow<bool> {
        if let Some(reason) = self.reasons.get_mut(kind as usize) {
            reason.clear();
        }
        let picked = each(self.narrow(kind, steps, self.all(kind))?).next();
        self.look_at(kind, picked);
        if self.reasons.get(kind as usize).is_some_and(String::is_empty) {
            self.give_reason(kind, kind as usize, why);
        }
        let Some(thing) = picked else { return Ok(false) };
        if matches!(kind, Kind::Site | Kind::Industry | Kind::Plant | Kind::SetupCard) {
            self.look_at(Kind::City, self.linked(kind, thing, Kind::City));
        }
        if let Some(building) = self.linked(kind, thing, Kind::Building) {
            self.look_at(Kind::Building, Some(building));
        }
        Ok(true)
    }

    fn narrow(&mut self, kind: Kind, steps: &[Narrowing], mut among: ThingSet) -> Flow<ThingSet> {
        for step in steps {
            let tied = among & among.wrapping_sub(1) != 0;
            let (kept, why) = match step {
                _ if among == 0 => break,
                Narrowing::If(when, then, otherwise) => {
                    let branch = if self.holds(when) { then } else { otherwise };
                    (self.narrow(kind, branch, among)?, "")
                }
                Narrowing::Require(when, why) => {
                    let kept = self.filter(when, kind, among);
                    (kept, if kept == 0 { why } else { "" })
                }
                Narrowing::FirstOf(options, why) => {
                    let met = options.iter().find_map(|(when, why)| {
                        Some((self.filter(when, kind, among), why)).filter(|&(kept, _)| kept != 0)
                    });
                    met.map_or((0, &**why), |(kept, why)| {
                        self.give_reason(kind, OPTION, why);
                        (kept, "")
                    })
                }
                _ if !tied => continue,
                Narrowing::Prefer(when, why) => {
                    let kept = self.filter(when, kind, among);
                    (if kept == 0 { among } else { kept }, &**why)
                }
                Narrowing::Most(value, why) => {
                    (lowest(among, |thing| -i64::from(self.number_of(value, kind, thing))), &**why)
                }
                Narrowing::Fewest(value, why) => {
                    (lowest(among, |thing| self.number_of(value, kind, thing).into()), &**why)
                }
                Narrowing::ByLot(why) => (1 << self.draw_lots(kind, among)?, &**why),
                Narrowing::ByCard(why) => {
                    // The card is the reason even if all the candidates lie in its city.
                    if let Some(kept) = self.by_card(kind, among)? {
                        self.give_reason(kind, kind as usize, why);
                        among = kept;
                    }
                    continue;
                }
            };
            if kept != among {
                self.give_reason(kind, kind as usize, why);
            }
            among = kept;
        }
        Ok(among)
    }

    /// The Logic card, which is drawn when it is first needed. None if it is too late for that.
    pub(super) fn logic_card(&self) -> Flow<Option<&'a LogicFace>> {
        match self.logic_face() {
            None if self.can_await() => Err(Halt::Await(Step::DrawLogic { seat: self.seat })),
            face => Ok(face),
        }
    }

    pub(super) fn can_await(&self) -> bool {
        !self.has_side_effects && self.state.phase != Phase::Setup && self.has_room()
    }

    /// None if the card has nothing to decide.
    #[inline(never)]
    fn by_card(&mut self, kind: Kind, among: ThingSet) -> Flow<Option<ThingSet>> {
        let (rules, map) = (self.rules, &self.rules.map);
        let cities_of = |baron: &Self, thing| match kind {
            Kind::Rail => super::facts::things(map.links[map.spaces[Space::new(thing)].link].ends),
            _ => baron.linked(kind, thing, Kind::City).map_or(0, |city| 1 << city),
        };
        let cities = each(among).fold(0, |cities, thing| cities | cities_of(self, thing));
        if cities.count_ones() < 2 && !matches!(kind, Kind::Lane | Kind::Building) {
            return Ok(None);
        }
        let Some(card) = self.logic_card()? else { return Ok(None) };
        let by_number = |number: u16| if card.highest { -i64::from(number) } else { number.into() };
        Ok(Some(match kind {
            Kind::Lane => lowest(among, |lane| by_number(map.lanes.values()[lane].number)),
            Kind::Building => lowest(among, |building| {
                let first_icon = rules.buildings.values()[building].icons.first();
                card.urbanize.iter().take_while(|&icon| Some(icon) != first_icon).count() as i64
            }),
            _ => {
                let city =
                    each(lowest(cities, |city| by_number(map.cities.values()[city].number))).next();
                self.look_at(Kind::City, city);
                let city = city.map_or(0, |city| 1 << city);
                lowest(among, |thing| (cities_of(self, thing) & city == 0).into())
            }
        }))
    }

    /// One of several things, by chance; the first, if it is too late for that.
    pub(super) fn draw_lots(&mut self, kind: Kind, among: ThingSet) -> Flow<usize> {
        let lot = |thing| match kind {
            Kind::Tile => Some(Action::DrawTile(Id::new(thing))),
            Kind::Building => Some(Action::DrawBuilding(Id::new(thing))),
            Kind::SetupCard => Some(Action::DrawCard(Id::new(thing))),
            Kind::Specialization => Some(Action::DrawSpecialization(Id::new(thing))),
            Kind::Area => Some(Action::DrawArea(Id::new(thing))),
            _ => None,
        };
        let first = among.trailing_zeros() as usize;
        if std::mem::replace(&mut self.has_side_effects, true) || lot(first).is_none() {
            return Ok(first);
        }
        if self.outcome.is_none() {
            self.lots.extend(each(among).filter_map(lot));
            return Err(Halt::Lots);
        }
        Ok(each(among).find(|&thing| lot(thing) == self.outcome).unwrap_or(first))
    }
}

/// Those with the lowest key.
fn lowest(mut among: ThingSet, mut key: impl FnMut(usize) -> i64) -> ThingSet {
    let (mut least, mut kept) = (i64::MAX, 0);
    while among != 0 {
        let (own, bit) = (key(among.trailing_zeros() as usize), among & among.wrapping_neg());
        // Branchless, since which key is lower is unpredictable.
        kept =
            select_unpredictable(own < least, 0, kept) | select_unpredictable(own <= least, bit, 0);
        least = least.min(own);
        among ^= bit;
    }
    kept
}
